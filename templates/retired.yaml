# Phrases that are no longer printed. A project may still have them, and its own templates may still say them.
erratum_hints:
  successor: erratum_hint_slips
  text: "Read its <b>hints</b> from these pages, in this order:"
erratum_hint:
  successor: erratum_hint_slips
  text: "<b>{{ number }}</b>&nbsp;(page&nbsp;{{ page }})"
book_using_hints:
  successor: book_hints_how
  text: >-
    <b>Stuck? Take a hint.</b> The foot of each puzzle gives the pages of its three hints, gentlest first. They lie on
    different pages, so reading one never shows you the next.
book_using_answers:
  successor: book_answers_how
  text: >-
    <b>The answers come last,</b> and none faces a puzzle. Each has the same <b>seal</b> as its puzzle: four signs that tell
    you that you are looking at the right one.
book_where:
  successor: book_foot
  text: >-
    {% if hints %}Hints: pages {{ hints | join(', ') }} · {% endif %}Answer: page&nbsp;{{ answer }}
book_hints_lead:
  successor: book_hints_how
  text: >-
    Hints cost no points. A first hint says where to look, a second warns of a trap or gives the idea, and a third gives the
    turning point. Go to the page named under your puzzle, find its code, and read only that one.
book_hints_level:
  successor: book_hints
  text: >-
    {{ ['First', 'Second', 'Third'][number - 1] }} hints
book_answers_lead:
  successor: book_answers_how
  text: >-
    <b>The answers start overleaf.</b> Go to the page named under your puzzle, and slide a sheet of paper down it until you
    reach your code, so that the next answer stays covered.
book_badge:
  successor: book_count
  text: >-
    {{ say('book_count', count=count) }}{{ ', ' ~ say('book_range', grades=grades) if grades | length > 1 }}
