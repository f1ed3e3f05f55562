web_lanes: Slide fragments along their lanes, then tap a box to copy the letter under it.
web_paper_help: Lay out your row with the tokens, then check it.
web_loose: not placed
web_fits: "{start}, and it fits"
web_empty_boxes: >-
  {{ 'The row is empty' if count == setup.length else (count | word | capitalize) ~ (' box is empty' if count == 1 else ' boxes are empty') }}.
web_needs_full: Only a full row scores.
web_lacks: "Your row lacks {{ 'fragment' if count == 1 else (count | word) ~ ' fragments:' }} {fragments}."
web_holds_all: "Your row holds {{ say('all', count=setup.fragments) }} fragments."
