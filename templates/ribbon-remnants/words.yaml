title: Ribbon Remnants
kind: Rebuild a sequence from overlapping pieces
hook: The ribbon is in scraps, and two scraps may be telling you about the very same box.
counts: >-
  {% for symbol in setup.symbols %}{{ symbol.copies }}&nbsp;{{ symbol.letter }}
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
counts_spoken: "The ribbon has {{ say('counts') }}."
fragment_spoken: "Fragment {{ label }}: {{ fragment | join(', ') }}."
row_spoken: "The ribbon, from the left: {{ row | join(', ') }}."
reminder_goal: <b>Fit every fragment</b> into the row, left to right. Fragments may share boxes.
reminder_commit: <b>Lock</b> the row and its starts before you open the answer.

# Scoring: points, then what earns them.
score_2: "the right counts, and {{ 'both' if setup.fragments == 2 else 'all ' ~ setup.fragments | word }} fragments"
score_1: "the right counts, and {{ (setup.fragments - 1) | word }} fragment{{ 's' if setup.fragments > 2 }}"
score_0: "an empty box, a wrong count, or {{ 'under ' ~ (setup.fragments - 1) | word ~ ' fragments' if setup.fragments > 2 else 'no fragment' }}"
scoring: >-
  <b>Score,</b> with a full row and the right counts: 2 for {{ 'both' if setup.fragments == 2 else 'all ' ~ setup.fragments | word }} fragments, 1 for
  {{ (setup.fragments - 1) | word }}. Anything else is 0.

# Board and lock sheet
board_code: RR-BOARD
board_arrow: LEFT TO RIGHT
board_spoken: "The board: boxes 1 to {{ setup.length }}, with an arrow from left to right."
board_join: "Cut along the dashed line, and tape this piece to the other so that the boxes run on."
board_inventory: Token inventory
board_waiting: Waiting tokens stay here, in view
tokens_cut: "Cut off this strip, then cut its {{ setup.length | word }} tokens apart."
tokens_cut_part: "Cut off this strip and cut it apart. The two sheets make {{ setup.length | word }} tokens."
tokens_spoken: "Tokens: {{ letters | join(', ') }}."
what_sheets: Lock sheet
sheet_row: Our row
sheet_row_spoken: "{{ setup.length | word | capitalize }} numbered boxes for the row."
sheet_starts: Each fragment starts in box
sheet_starts_spoken: "A box for the start of each fragment, {{ setup.labels | listed }}."

# Pictures
overlap_caption: "{{ first }} and {{ second }} could share {{ shared | word }} box{{ 'es' if shared > 1 }}, making {{ whole }}."
starts: "start{{ 's' if starts | length > 1 }} {{ starts | listed }}"
answer_start: "({{ label }})&nbsp;<b>{{ fragment }}</b> starts at {{ starts | listed }}"
picture_spoken: >-
  {{ say('row_spoken', row=row) }} {% for label, fragment, starts in fragments %}
  Fragment {{ label }}, {{ fragment | join(' ') }}, starts at {{ starts | listed }}. {% endfor %}
steps_key: The bars mark the two pieces that were joined.
block_spoken: "The block so far: {{ block | join(', ') }}."

# The browser edition
web_help: Choose a waiting token, then an empty box. Choose a placed token to move it or take it back.
web_waiting: Waiting tokens
web_box: "Box {position}: {value}"
web_take_back: Take it back
web_start: "Start of fragment {{ label }}"
