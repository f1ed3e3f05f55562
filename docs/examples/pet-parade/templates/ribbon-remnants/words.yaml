title: Parade Ribbons
hook: Who marches behind whom?
tale: >-
  The order of the pets’ parade was sewn on ribbons, and the cats have shredded them. Can you mend three?
