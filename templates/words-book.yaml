# The paperback. Phrases about the whole of it are given `games` (their titles), `count`, `grades` and `hints`.
book_title: "{{ games[0] if games | length == 1 else series.name }}"
book_full_title: "{{ say('book_title', games=games) }}{{ ', ' ~ say('series_volume') if series.volume }}"
book_count: "{{ count }} puzzle{{ 's' if count != 1 }}"
book_range: >-
  {% if grades | length > 1 %}from {{ say('grade_' ~ grades[0]) | lower }} to {{ say('grade_' ~ grades[-1]) | lower }}{% endif %}
book_subtitle: "{{ say('book_count', count=count) }} to solve with a pencil{{ ', ' ~ say('book_range', grades=grades) if grades | length > 1 }}"
book_chapter: "{{ say('title') }}{{ ': ' ~ pack if pack }}"
book_edition: "<b>{{ title }}</b>, version {{ series.version }}"
book_proof: A computer has checked that every puzzle in this book has exactly one solution.
book_contents: Contents
book_using: Using this book
book_using_start: >-
  <b>Start with the rules.</b> {{ 'They come' if games | length == 1 else 'Each game’s rules come' }} just before
  {{ 'the' if games | length == 1 else 'its' }} puzzles, and call a puzzle a <i>card</i>. Play alone, or put the book in
  the middle of the table and think aloud together.
book_using_work: >-
  <b>Write on the page.</b> Every puzzle has its working space beside its clues, so a pencil and an eraser
  are all that you need. It has exactly one solution, which you can check against the clues yourself.
book_using_hints: >-
  <b>Stuck? Take a hint.</b> The foot of each puzzle gives the pages of its three hints, gentlest first.
  They lie on different pages, so reading one never shows you the next.
book_using_answers: >-
  <b>The answers come last,</b> and none faces a puzzle. Each has the same <b>seal</b> as its puzzle: four
  signs that tell you that you are looking at the right one.
book_using_grades: >-
  <b>One to four dots</b> beside a puzzle’s code show its grade, from easy to expert. Grades are estimates,
  so trust your own sense of what is hard.
book_where: "{% if hints %}Hints: pages {{ hints | join(', ') }} · {% endif %}Answer: page&nbsp;{{ answer }}"
book_hints: Hints
book_hints_lead: >-
  Hints cost no points. A first hint says where to look, a second warns of a trap or gives the idea, and a third
  gives the turning point. Go to the page named under your puzzle, find its code, and read only that one.
book_hints_level: "{{ ['First', 'Second', 'Third'][number - 1] }} hints"
book_answers: Answers
book_answers_lead: >-
  <b>The answers start overleaf.</b> Go to the page named under your puzzle, and slide a sheet of paper down
  it until you reach your code, so that the next answer stays covered.

# The paperback's cover
book_badge: "{{ say('book_count', count=count) }}{{ ', ' ~ say('book_range', grades=grades) if grades | length > 1 }}"
book_pitch: All you need is a pencil.
book_blurb: >-
  Solve them alone, or think aloud with friends. Every puzzle has a page to itself, room to work, and exactly
  one solution. {{ 'Three hints for each, and all the answers,' if hints else 'All the answers' }} wait at the back.

# Pictures
image_solution: "Solution to {{ code }}"
store_cards: "{{ say('challenges', count=count) }}{{ ', ' ~ say('challenges_note') if count > 1 }}"
store_table: Print it, and play it together
store_rules: Rules in pictures, and no host needed
store_facts: "{{ say('players') }} · about {{ say('time') }} · print and play"
