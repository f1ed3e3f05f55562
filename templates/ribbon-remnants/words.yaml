title: Ribbon Remnants
kind: Rebuild a sequence from overlapping pieces
hook: The ribbon is in scraps, and two scraps may show the very same spot.
tale: >-
  The Lantern Fair opens at dawn, and the shop’s cat has shredded every ribbon. Can you mend {{ cards | default(3) | word }}?
listing_pitch: "{{ say('hook') }} {{ say('tale', cards=cards) }}"
goal: >-
  <b>Your goal:</b> rebuild each card’s hidden ribbon from its {{ setup.fragments | word }} overlapping fragments.
name_leaf: LEAF
name_key: KEY
name_ring: RING
symbol_name: "{{ say('name_' ~ symbol.name | lower) if symbol.name in ('LEAF', 'KEY', 'RING') else symbol.name }}"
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
board_code: "{{ prefix | default('RR', true) }}-BOARD"
board_arrow: LEFT TO RIGHT
board_spoken: "The board: boxes 1 to {{ setup.length }}, with an arrow from left to right."
board_join: "Cut along the dashed line, and tape this piece to the other so that the boxes run on."
board_inventory: Token inventory
board_waiting: Waiting tokens stay here
board_lanes: Pencil each fragment into its lane.
tokens_cut: "Cut off this strip, then cut its {{ setup.length | word }} tokens apart."
tokens_block: "Cut out these {{ setup.length | word }} tokens."
tokens_spoken: "Tokens: {{ letters | join(', ') }}."
box_pieces: "a board, {{ setup.length | word }} tokens, and lock sheets with a score record"
what_sheets: Lock sheet
sheet_row: Our row
sheet_row_spoken: "{{ setup.length | word | capitalize }} numbered boxes for the row."
sheet_starts: Each starts in box
sheet_starts_spoken: "A box for the start of each fragment, {{ setup.labels | listed }}."

# Pictures
table_card: Card
table_board: Board, tokens and a first try
table_sheet: Lock sheet
table_spoken: On the table are one card, the board with its tokens, the lock sheet, and the answer guide, shut.
order_spoken: "Fragment {{ fragment | join(', ') }} fits {{ fragment | join(', ') }}, but not {{ wrong | join(', ') }}."
overlap_caption: "{{ first }} and {{ second }} could share {{ shared | word }} box{{ 'es' if shared > 1 }}, making {{ whole }}."
scarce_spoken: "{{ (tokens + 1) | word | capitalize }} fragments each show one {{ letter }}. Two of them share it, so {{ tokens | word }} will do."
starts: "start{{ 's' if starts | length > 1 }} {{ starts | listed }}"
answer_start: "({{ label }})&nbsp;<b>{{ fragment }}</b> starts at {{ starts | listed }}"
picture_spoken: >-
  {{ say('row_spoken', row=row) }} {% for label, fragment, starts in fragments %}
  Fragment {{ label }}, {{ fragment | join(' ') }}, starts at {{ starts | listed }}. {% endfor %}
steps_key: A frame marks shared boxes.
block_spoken: "The block so far: {{ block | join(', ') }}."

# Reasoning. A step has a crowd of pieces that are short of one symbol, and their options for sharing it.
glossary: >-
  A <b>block</b> is a run of symbols that you know is in the ribbon. It takes the number of the step that made it.
  A <b>piece</b> is a block or a fragment. Fragments go by their label, such as&nbsp;({{ setup.labels[0] }}).
  Two pieces lie <b>apart</b> if they share no box, and otherwise they <b>overlap</b>.
piece_name: >-
  {% if piece.made_by %}block&nbsp;{{ piece.made_by.number }}
  {%- elif piece.trial %}the {{ 'second ' if piece.trial > 1 }}trial block
  {%- else %}({{ setup.labels[piece.clues[0]] }}){% endif %}
piece: "{% if piece.clues and not piece.made_by %}{{ piece.text }}&nbsp;{% endif %}{{ say('piece_name', piece=piece) }}"
pieces: >-
  {% for piece in pieces | sort(attribute='clues') %}{{ say('piece', piece=piece) }}
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
way: >-
  {{ say('piece_name', piece=option.first) }} before {{ say('piece_name', piece=option.second) }},
  sharing {{ option.shared | word }} box{{ 'es' if option.shared > 1 }}
need: "{{ short.needed | word }} {{ short.letter }}s"
crowded: >-
  Kept apart, {{ say('pieces', pieces=step.crowd) }} would need {{ say('need', short=step.short) }}. You have only {{ step.short.stock | word }}, so
  {{ 'they overlap' if step.crowd | length == 2 else 'two of them overlap on the letter ' ~ step.short.letter }}.
no_place: >-
  leaves no place for {{ say('piece', piece=clash.piece) }}. Wherever {{ say('piece_name', piece=clash.piece) }} goes, you run out of
  {% for letter in clash.letters %}{{ ' or ' if not loop.first }}{{ letter }}s{% endfor %}
link: >-
  {{ say('pieces', pieces=link.crowd) }} would need {{ say('need', short=link.short) }} apart.
  That forces {{ say('way', option=link.kept[0]) }}
supposed: >-
  Suppose you put {{ say('way', option=option) }}, as a trial block.
  {% for link in option.chain %}Then {{ say('link', link=link) }}{{ ', as a second trial block' if not loop.last }}. {% endfor %}
  This {{ say('no_place', clash=option.clash, text=option.chain[-1].block) }}
rejected: >-
  Putting {{ say('way', option=option) }},
  {{ 'needs too many ' ~ option.short.letter ~ 's' if option.short else say('no_place', clash=option.clash, text=option.text) }}
possible: "You could put {{ say('way', option=option) }}"
# An unproven run as long as the ribbon is never spelt, since it could be another card's answer.
either: >-
  {% if step.kept | length > 1 and step.kept[-1].text | length < setup.length %}
  {% for option in step.kept %}{{ ' or ' if not loop.first }}{{ option.text }}{% endfor %}{% endif %}
left: >-
  {% if step.kept | length == 1 %}{{ 'The' if opens else 'the' }} only way{{ ' left' if step.options | length > 1 }}
  is to put {{ say('way', option=step.kept[0]) }}. That makes
  {% if last %}the whole ribbon{% else %}block&nbsp;{{ step.number }}{% endif %}: <b>{{ step.block }}</b>.
  {% else %}{% if say('either', step=step) | trim %}That {{ 'gives' if step.kept == step.options else 'leaves' }} {{ say('either', step=step) }}.{% endif %}
  {{ 'All' if step.kept | length > 2 else 'Both' }} contain <b>{{ step.block }}</b>:
  {% if last %}the whole ribbon{% else %}call it block&nbsp;{{ step.number }}{% endif %}.{% endif %}
step_join: &step >-
  {{ say('crowded', step=step) }}
  {% set unspelt = step.kept | length > 1 and not say('either', step=step) | trim %}
  {% set ways = step.options | selectattr('fails') | list + (step.kept if unspelt else []) %}
  {% set bullets = ways | length > 1 %}{% if bullets %}<ul>{% endif %}
  {% for option in ways %}{% if bullets %}<li>{% endif %}
  {{- say('supposed' if option.chain else 'rejected' if option.fails else 'possible', option=option) }}.
  {%- if bullets %}</li>{% endif %}{% endfor %}{% if bullets %}</ul>{% endif %}
  {{ say('left', step=step, last=last, opens=true) }}
step_shared_part: *step
step_no_room: *step
step_scarce_symbol: *step
step_cases: *step

# The slip: the whole `chain` of steps, in letters. Each says what runs out, and the run that this forces.
step_turn: >-
  {% for step in chain %}{% set latest = loop.previtem.block if not loop.first else '' %}
  {% set runs = step.crowd | map(attribute='text') | list %}
  {% if latest in runs %}{{ (['That'] + runs | reject('eq', latest) | list) | listed }}
  {% else %}{{ 'Apart, ' if loop.first }}{{ runs | listed }}{% endif %} need {{ say('need', short=step.short) }}
  {%- if loop.first %} (you have {{ step.short.stock | word }}){% endif %}
  {%- for option in step.options if option.clash %}. {{ say('ruled_out', option=option) }}{% endfor %}
  {%- if step.kept | length == 1 %}, forcing{% elif say('either', step=step) | trim %}. That leaves {{ say('either', step=step) }}, so
  {% else %}. Every overlap left gives{% endif %}
  {% if loop.last %}the answer{% else %}<b>{{ step.block }}</b>{% endif %}.
  {% endfor %}
ruled_out: >-
  {% if option.text | length < setup.length %}{{ option.text }}
  {% else %}{{ option.first.text }} then {{ option.second.text }}, sharing {{ option.shared | word }},{% endif %}
  {% for link in option.chain %}{{ 'would force' if loop.first else 'then' }}
  {{ link.block if link.block | length < setup.length else 'a full row' }} (too few {{ link.short.letter }}s),
  {{ 'which' if loop.last }} {% endfor %} leaves no place for {{ option.clash.piece.text }}
# The false join that looks right. It has a reason only if one symbol runs out.
trap: >-
  {% if turn.trap %}Do not join {{ say('piece_name', piece=turn.trap.first) }} and {{ say('piece_name', piece=turn.trap.second) }}
  {% if turn.trap.text | length < setup.length %}as {{ turn.trap.text }}{% else %}in that order to fill the row{% endif %}: that is a dead end.
  {% if turn.letters | length == 1 %}{% set stock = setup.tokens.count(turn.letters[0]) %}Adding
  {% for piece in turn.left_out %}{{ say('piece_name', piece=piece) }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
  would take at least {{ (stock + 1) | word }} {{ turn.letters[0] }}s, and you have only {{ stock | word }}.{% endif %}
  {% else %}One fragment is in the ribbon twice, so a join that looks right may use the wrong one.{% endif %}

# Why a card has its grade. `percent` is the luck of its best shortcut.
why_easy: Making the snuggest join each time always builds the ribbon.
why_medium: >-
  {% if sure %}Making the snuggest join each time builds the ribbon, but it takes trial to see why.
  {% else %}The snuggest join can go wrong, but the best shortcut works on {{ percent }}% of first tries.{% endif %}
why_hard: >-
  The best shortcut works on only {{ percent }}% of first tries.
  {{ 'But counting the tokens for two pieces at a time is enough.' if plain }}
why_expert: >-
  The best shortcut works on only {{ percent }}% of first tries.
  {{ 'Even a table that looks one join ahead usually goes wrong.' if plain else 'Counting the tokens for two pieces at a time is not enough.' }}

# Hints spell no true run. The first points at the count that opens the card. The second rules out
# the trap or, without one, says what that count forces. The third gives the join on which the card turns, or the ribbon's start.
named: >-
  {% if piece.made_by %}the block of {% for clue in piece.clues %}{{ '+' if not loop.first }}({{ setup.labels[clue] }}){% endfor %}
  {%- else %}fragment ({{ setup.labels[piece.clues[0]] }}){% endif %}
all_named: >-
  {% set plural = pieces | length > 1 and not pieces | selectattr('made_by') | list %}{{ 'fragments' if plural }}
  {% for piece in pieces | sort(attribute='clues') %}{{ '(' ~ setup.labels[piece.clues[0]] ~ ')' if plural else say('named', piece=piece) }}
  {{- "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
told: >-
  {% if join %}Put {{ say('named', piece=join.first) }} before {{ say('named', piece=join.second) }}, sharing
  {{ 'just one box' if shared == 1 else (shared | word) ~ ' boxes' }}. Keep them together, and fit the rest to them.
  {% else %}{{ otherwise }}{% endif %}
hint_look: >-
  {% set letter, stock, ways = step.short.letter, step.short.stock, step.options | length %}
  {% set crowd = say('all_named', pieces=step.crowd) %}
  {% set greedy = step.crowd if step.crowd[0].text.count(letter) == stock else step.crowd[::-1] %}
  {% if step.crowd | length > 2 %}
  {% if ways > 1 %}Count the {{ letter }}s in {{ crowd }}. Two of these must share one: try each pair that could.
  {% elif stock == setup.symbols | map(attribute='copies') | min %}No symbol is scarcer than {{ letter }}, and {{ crowd }} all want it. Which two can share one?
  {% else %}There are {{ step.short.needed | word }} {{ letter }}s in {{ crowd }}, but only {{ stock | word }} in the ribbon. Look for the one pair that can share.{% endif %}
  {% elif step.kept | length > 1 %}Write down every way to overlap {{ crowd }}, which have too many {{ letter }}s to lie apart.
  {% elif ways > 1 %}You must overlap {{ crowd }}. They match in {{ ways | word }} ways.
  {{ 'Only one leaves room for the others.' if spoilers else 'You have the letters for only one.' }}
  {% elif stock > 1 and letter * stock in greedy[0].text %}All your {{ letter }}s stand side by side in {{ say('named', piece=greedy[0]) }}.
  So where does {{ say('named', piece=greedy[1]) }} get its {{ letter }}?
  {% elif greedy[0].text.count(letter) == stock %}Look at {{ say('named', piece=greedy[0]) }}: it leaves no {{ letter }} to spare, yet {{ say('named', piece=greedy[1]) }} needs that letter too.
  {% elif step.kept[0].shared > 1 %}See how alike {{ crowd }} are. Have you enough {{ letter }}s to keep them apart?
  {% else %}Imagine {{ crowd }} lying apart. Which letter runs out, and where could they share it?{% endif %}
hint_join: &second >-
  {% set way = step.kept[0] %}
  {% if turn.trap %}{{ say('trap', turn=turn) }} They may meet another way, or not at all.
  Now count the {{ step.short.letter }}s in {{ say('all_named', pieces=step.crowd) }}.
  {% elif way.text | length < setup.length - 1 and step.kept | map(attribute='first.text') | unique | list | length == 1
  and step.kept | map(attribute='second.text') | unique | list | length == 1 %}
  The end of {{ say('named', piece=way.first) }} overlaps the start of {{ say('named', piece=way.second) }}. Treat the pair as one longer piece.
  {% else %}Try each overlap of {{ say('all_named', pieces=step.crowd) }}. Drop any that needs too many of a letter, and keep what the others have in common.{% endif %}
hint_shared_part: *second
hint_no_room: *second
hint_scarce_symbol: *second
hint_cases: *second
hint_result: >-
  {% if join and turn.wraps %}The ribbon starts with {{ say('named', piece=join.first) }}, in box 1. Build on from there.
  {% else %}{{ say('told', join=join, shared=shared, otherwise=say('hint_result_open')) }}{% endif %}
hint_result_open: Cross out each overlap that fails. Keep whatever the others have in common as a block, and build on it.
hint_general_1: Start with the scarcest symbol, and list the fragments that hold it.
hint_general_2: List every pair of fragments that can overlap. Begin with the fragment that has the fewest partners.
hint_general_3: Choose one overlap and build on it. If a letter runs out, cross it off and try the next.

# The browser edition
web_help: Choose a waiting token, then an empty box. Choose a placed token to move it or take it back.
web_waiting: Waiting tokens
web_box: "Box {position}: {value}"
web_take_back: Take it back
web_start: "Start of fragment {{ label }}"

pictured_counts_spoken: >-
  {{ say('counts_spoken') }}
  {% for symbol in setup.symbols if symbol.name %}{{ symbol.letter }} is {{ say('symbol_name', symbol=symbol) | lower }}{{ "." if loop.last else ", " }}{% endfor %}

# The paperback and the worksheets
book_variant: "{{ setup.length }} symbols"
short_rules: >-
  <b>Rebuild each ribbon:</b> a row of {{ setup.length | word }} letters, with {{ say('counts') }}. Every fragment is a piece of it, read from left to right.
  <b>Fragments may overlap,</b> and are in no special order. Pencil each into its lane, where you think that it lies,
  and copy the letters up into the numbered boxes.
technique_join: Forced overlaps
teach_join: >-
  Count one letter in two pieces. If they show more than the ribbon has, they must overlap. When only one overlap is possible, make it.
technique_shared_part: What every overlap shares
teach_shared_part: Two pieces may overlap in several ways. Write them all out. A run of letters that is in every one is sure to be in the ribbon.
technique_no_room: Leaving room for the rest
teach_no_room: >-
  When two pieces could overlap in more than one way, test each way against a third piece. If that can neither overlap
  the result nor find enough letters of its own, the way is a dead end.
technique_scarce_symbol: The scarce letter
teach_scarce_symbol: >-
  Perhaps no two pieces have to meet. Then count one letter in three or four. If they show more than the ribbon has,
  two of them share one. Look for the only pair that can.
technique_cases: Supposing
teach_cases: >-
  When counting is not enough, suppose one overlap, and make the joins that it forces. If some fragment is then left with no place,
  the overlap was wrong, and you can take the other.

web_lanes: Slide fragments along their lanes, then tap a box to copy the letter under it.
web_paper_help: Lay out your row with the tokens, then check it.
web_loose: not placed
web_fits: "{start}, and it fits"
web_empty_boxes: >-
  {{ 'The row is empty' if count == setup.length else (count | word | capitalize) ~ (' box is empty' if count == 1 else ' boxes are empty') }}.
web_needs_full: Only a full row scores.
web_lacks: "Your row lacks {{ 'fragment' if count == 1 else (count | word) ~ ' fragments:' }} {fragments}."
web_holds_all: "Your row holds {{ say('all', count=setup.fragments) }} fragments."
web_box_taken: "Box {position} already holds {value}. Choose an empty box, or take that token back first."
web_none_waiting: "No {value} is waiting in the dish."
web_token_first: Choose a token first, or slide a fragment under this box.
web_fragments_disagree: "The fragments under box {position} disagree. Move one, or choose a token first."
