# Phrases that are no longer printed. A project may still have them, and its own templates may still say them.
erratum_hints:
  successor: erratum_hint_slips
  text: "Read its <b>hints</b> from these pages, in this order:"
erratum_hint:
  successor: erratum_hint_slips
  text: "<b>{{ number }}</b>&nbsp;(page&nbsp;{{ page }})"
