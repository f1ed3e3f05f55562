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
score_0: "an empty box, a wrong count, or {{ 'fewer fragments' if setup.fragments > 2 else 'no fragment' }}"
scoring: >-
  <b>Score</b> 2 for {{ 'both' if setup.fragments == 2 else 'all ' ~ setup.fragments | word }} fragments, 1 for
  {{ (setup.fragments - 1) | word }}, else 0. An empty box or a wrong count scores 0. Any true start is accepted.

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
block_spoken: "The block so far: {{ block | join(', ') }}."

# Reasoning. A step has a crowd of pieces that are short of one symbol, and their options for sharing it.
piece: >-
  {% if piece.made_by or not piece.clues %}{{ piece.text }}
  {%- else %}{{ piece.text }}&nbsp;({{ setup.labels[piece.clues[0]] }}){% endif %}
pieces: >-
  {% for piece in pieces %}{{ say('piece', piece=piece) }}
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
need: "{{ short.needed | word }} {{ short.letter }}s"
crowded: >-
  Kept apart, {{ say('pieces', pieces=step.crowd) }} would need {{ say('need', short=step.short) }}, but there
  {{ 'is' if step.short.stock == 1 else 'are' }} only {{ step.short.stock | word }}, so
  {{ 'they overlap' if step.crowd | length == 2 else 'two of them share one ' ~ step.short.letter }}
  {%- if step.options | length > 1 %}, as {{ step.options | map(attribute='text') | listed('or') }}{% endif %}.
no_place: >-
  leaves no place for {{ say('piece', piece=clash.piece) }}: apart they need {{ say('need', short=clash.short) }}, and
  {% for whole, short in clash.overlaps %}{{ 'joined ' if loop.first else ' or ' }}as {{ whole }} {{ say('need', short=short) }}
  {%- else %}they cannot overlap{% endfor %}
link: >-
  {{ say('pieces', pieces=link.crowd) }} would need {{ say('need', short=link.short) }} apart, which forces {{ link.block }}
  {%- for option in link.options if option.text != link.block %}{{ ' (' if loop.first else '; ' }}{{ option.text }}
  {{ 'needs ' ~ say('need', short=option.short) if option.short else 'holds it too' }}{{ ')' if loop.last }}{% endfor %}
rejected: >-
  {% for option in step.options if option.short or option.clash %}
  {% if option.short %}{{ option.text }} would need {{ say('need', short=option.short) }}.
  {% elif option.chain %}Try {{ option.text }}:
  {% for link in option.chain %}then {{ say('link', link=link) }}{{ '.' if loop.last else ';' }} {% endfor %}
  That {{ say('no_place', clash=option.clash) }}.
  {% else %}{{ option.text }} {{ say('no_place', clash=option.clash) }}.{% endif %}{% endfor %}
settled: >-
  {% set kept = step.kept | map(attribute='text') | list %}
  {% if step.options | length == 1 %}The only way is{{ ' the whole ribbon,' if last }} <b>{{ step.block }}</b>.
  {% else %}{{ say('rejected', step=step) }}
  {% if kept | length == 1 %}That leaves{{ ' the whole ribbon,' if last }} <b>{{ step.block }}</b>.
  {% elif kept | length == step.options | length %}{{ 'Either way' if kept | length == 2 else 'Whichever it is' }}, the ribbon holds <b>{{ step.block }}</b>.
  {% else %}That leaves {{ kept | listed('or') }}, and each holds <b>{{ step.block }}</b>.{% endif %}{% endif %}
step_join: &step "{{ say('crowded', step=step) }} {{ say('settled', step=step, last=last) }}"
step_shared_part: *step
step_no_room: *step
step_scarce_symbol: *step
step_cases: *step

# Hints name pieces by label alone.
named: >-
  {% if piece.made_by %}the block that {% for clue in piece.clues %}({{ setup.labels[clue] }})
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %} make
  {%- else %}fragment ({{ setup.labels[piece.clues[0]] }}){% endif %}
all_named: >-
  {% for piece in pieces %}{{ say('named', piece=piece) }}
  {{- "" if loop.last else (", and " if pieces | selectattr('made_by') | list else " and ") if loop.revindex == 2 else ", " }}{% endfor %}
told: >-
  {% if join %}The last {{ 'symbol' if shared == 1 else (shared | word) ~ ' symbols' }} of {{ say('named', piece=join.first) }}
  {{ 'is' if shared == 1 else 'are' }} also the first{{ ' ' ~ shared | word if shared > 1 }} of {{ say('named', piece=join.second) }}.
  {% else %}{{ otherwise }}{% endif %}
hint_look: "Look at {{ say('all_named', pieces=step.crowd) }}. Count their symbols: are there enough tokens to keep them apart?"
hint_join: >-
  There are too few tokens to keep apart {{ say('all_named', pieces=step.crowd) }}.
  {{ say('told', join=join, shared=shared, otherwise=say('hint_join_open')) }}
hint_join_open: Find the overlap that your tokens allow.
hint_shared_part: >-
  There is more than one way to overlap {{ say('all_named', pieces=step.crowd) }}, and one of them is right.
  Write them all down, and keep the run of symbols that they have in common.
hint_no_room: >-
  Overlap {{ say('all_named', pieces=step.crowd) }}: they cannot stay apart. A wrong overlap leaves no place for
  {{ say('all_named', pieces=spoilers or step.crowd) }}. {{ say('told', join=join, shared=shared, otherwise='') }}
hint_scarce_symbol: >-
  Take {{ say('all_named', pieces=step.crowd) }}. They all want one scarce symbol, so two of them must share it.
  {{ say('told', join=join, shared=shared, otherwise=say('hint_scarce_open')) }}
hint_scarce_open: List the ways to share it, and see which leave a place for the rest.
hint_cases: >-
  Take {{ say('all_named', pieces=step.crowd) }}, and list the overlaps that would save a scarce symbol. Follow each one a join
  or two further: a wrong one soon leaves no place for another piece. {{ say('told', join=join, shared=shared, otherwise='') }}
hint_general_1: Start with the scarcest symbol, and list the fragments that hold it.
hint_general_2: List every pair of fragments that can overlap. Begin with the fragment that has the fewest partners.
hint_general_3: Choose one overlap and build on it. If the tokens run out, cross it off and try the next.

# The browser edition
web_help: Choose a waiting token, then an empty box. Choose a placed token to move it or take it back.
web_waiting: Waiting tokens
web_box: "Box {position}: {value}"
web_token: "Token {value}"
web_take_back: Take it back
web_start: "Start of fragment {{ label }}"
web_occupied: That box is taken. Move its token first.
