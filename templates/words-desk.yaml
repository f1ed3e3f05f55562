# The corrections that `revel diff --errata` writes
what_erratum: Corrections
erratum_lead: >-
  These pages bring an older printing up to date. Print them on one side, at 100%.
  <b>The list, the cards and the last page are safe to see; the sheets between show answers or hints.</b>
  If your printer turns pages out face up, look away until it stops.
erratum_nothing: No card needs replacing.
erratum_list: What to replace
erratum_added: <b>New.</b> Add it to your game.
erratum_removed: <b>Withdrawn.</b> Throw away the card and its slip.
erratum_card: Replace the <b>card</b>.
erratum_answer: Replace its <b>answer slip</b>.
erratum_hints: "Read its <b>hints</b> from these pages, in this order:"
erratum_hint: "<b>{{ number }}</b>&nbsp;(page&nbsp;{{ page }})"
erratum_folding: Folding a new slip
erratum_end: The end of the corrections
erratum_end_text: >-
  <b>The sheets next to this one may show answers or hints.</b> If this page is on top, turn the whole pile
  over without leafing through it, and start with the first page.
