# The phrases of every grid game. A game's own words.yaml is read after this one.
title: "{{ setup.title }}"
kind: Fill the grid by logic alone
hook: >-
  {% if 'sees' in setup.clues %}Every cell is a tower, and the tall ones hide the low.
  {% elif 'sums' in setup.clues %}The digits are gone, but the totals remember them.
  {% elif 'less' in setup.clues %}A few signs say which is the greater, and the rest follows.
  {% elif setup.symbols | length == 2 %}Just two symbols, and every cell has its reason.
  {% else %}Every symbol has one place, and you never need to guess.{% endif %}
tale: ""
symbols: >-
  {% if setup.symbols in '0123456789' and setup.symbols | length > 3 %}a digit from {{ setup.symbols[0] }} to {{ setup.symbols[-1] }}
  {%- else %}{{ setup.symbols | listed('or') }}{% endif %}
symbol: "{{ 'digit' if setup.symbols.isdigit() else 'letter' if setup.symbols.isalpha() else 'symbol' }}"
goal: "<b>Your goal:</b> write {{ say('symbols') }} in every empty cell, so that all of these rules hold."

players: 1 or more players
players_note: alone, or all on one team
time: "{{ '2–10' if setup.size < 6 else '5–20' if setup.size < 8 else '10–40' }} minutes"
time_note: for one puzzle (an estimate)
challenges: "{{ count }} puzzle{{ 's' if count != 1 }}"
what_sitting: First puzzles
what_kit: Rules and puzzles
what_cards: Puzzles
what_folded: Fold and glue
what_sheets: Score record

# The rules. Each is given `kinds`, the groups that it holds in.
group_rows: row
group_columns: column
group_diagonals: long diagonal
group_boxes: box
group_cages: cage
each_group: >-
  {% for kind in kinds %}{{ say('group_' ~ kind) }}{{ '' if loop.last else ' ' ~ word ~ ' ' if loop.revindex == 2 else ', ' }}{% endfor %}
rule_different: >-
  {% set full = kinds | reject('eq', 'cages') | list %}
  {%- if setup.symbols | length == setup.size and full %}Every {{ say('each_group', kinds=full, word='and') }} has <b>each {{ say('symbol') }} exactly once</b>.
  {{- ' No cage has one twice.' if 'cages' in kinds }}
  {%- else %}<b>No {{ say('symbol') }} is there twice</b> in any {{ say('each_group', kinds=kinds, word='or') }}.{% endif %}
rule_balanced: >-
  Every {{ say('each_group', kinds=kinds, word='and') }} has
  <b>{{ 'equally many' if 'cages' in kinds else (setup.size // setup.symbols | length) | word }} of each {{ say('symbol') }}</b>.
rule_no_three: <b>No three alike</b> stand next to each other in a straight line, in any {{ say('each_group', kinds=kinds, word='or') }}.
rule_no_twins: >-
  <b>No two {% for kind in kinds %}{{ kind }}{{ '' if loop.last else ', and no two ' }}{% endfor %}{{ ',' if kinds[1:] }} are identical</b>,
  {{ 'read line by line from the top' if kinds | reject('in', ['rows', 'columns']) | list else 'however far apart they are' }}.
rule_given: Any {{ say('symbol') }} that is printed there is right, and stays.
rule_less: >-
  A <b>sign</b> between two cells opens towards the greater one, and points at the lesser.
  {{ '' if setup.symbols in '0123456789' else 'From least to greatest, they go ' ~ setup.symbols | join(', ') ~ '.' }}
  With no sign, either may be the greater{{ '' if setup.where('different') | select('in', ['rows', 'columns']) | list | length == 2 else ', or they may be alike' }}.
rule_sees: >-
  Each {{ say('symbol') }} is a <b>tower</b>{{ ' of that height' if setup.symbols in '123456789' else ', from lowest to tallest ' ~ setup.symbols | join(', ') }}.
  A <b>number outside</b> says how many towers show when you look in from there.
  A tower hides every {{ 'lower one' if setup.where('different') | select('in', ['rows', 'columns']) | list | length == 2 else 'one that is no taller' }} behind it.
  Here the solid ones show from the left; now try from the right.
rule_sums: >-
  A dotted outline marks a <b>cage</b>. Its cells add up to the small number in its corner.
  {{ 'A digit may be in a cage twice, if the other rules allow it.' if 'cages' not in setup.where('different') }}
# Advice for a newcomer: one piece for each rule and each kind of clue.
tip_different: >-
  <b>Ask two questions.</b> Of a cell: which {{ say('symbol') }}s are left for it?
  {% if setup.symbols | length == setup.size %}And of a {{ say('symbol') }}: where else in this {{ 'box' if 'boxes' in kinds else 'line' }} could it go?
  {% else %}And of its neighbours: what does that leave for them?{% endif %} Begin where most is known.
tip_balanced: <b>Count.</b> Once a {{ say('each_group', kinds=kinds, word='or') }} has its share of one {{ say('symbol') }}, no other cell there can have it.
tip_no_three: <b>Look for two alike,</b> side by side or with one gap. The cell at either end, or in the gap, must differ from them.
tip_no_twins: <b>Compare.</b> When a {{ say('each_group', kinds=kinds, word='or') }} is nearly done, see if one way to finish it would copy another.
tip_less: >-
  <b>Follow the signs.</b> The lesser of two cells is never {{ setup.symbols[-1] }}, and the greater never {{ setup.symbols[0] }}.
  The longer a chain of signs, the fewer choices it leaves.
tip_sees: >-
  <b>Begin with the extremes.</b> Next to a 1 stands the tallest tower of that line. A large number keeps the tall ones far from its edge.
tip_sums: >-
  <b>Begin with very low and very high totals,</b> which can be made in few ways.
  {% if setup.where('different') | reject('eq', 'cages') | list and setup.symbols | length == setup.size -%}
  All the digits together make {{ setup.symbols | map('int') | sum }}, so cages that nearly fill a {{ say('group_' ~ setup.where('different') | reject('eq', 'cages') | first) }} give away the rest.{% endif %}
card_goal: Write {{ say('symbols') }} in each cell.
card_rules: >-
  {% if setup.where('different') %}No repeats in a {{ say('each_group', kinds=setup.where('different'), word='or') }}.{% endif %}
  {% if setup.where('balanced') %}{{ ('As many' if 'cages' in setup.where('balanced') else (setup.size // setup.symbols | length) | word | capitalize) }} of each in every {{ say('each_group', kinds=setup.where('balanced'), word='and') }}.{% endif %}
  {% if setup.where('no_three') %}Never three alike in a run{{ ', even on a long diagonal' if 'diagonals' in setup.where('no_three') }}.{% endif %}
  {% if setup.where('no_twins') %}No identical {{ setup.where('no_twins') | listed('or') }}.{% endif %}
card_clues: >-
  {% if 'less' in setup.clues %}{{ 'Signs point at the lesser' if setup.symbols in '0123456789' else setup.symbols | join(' < ') }}.{% endif %}
  {{ 'Edge numbers count the towers in view.' if 'sees' in setup.clues }}
  {{ 'Cages add up to their totals.' if 'sums' in setup.clues }}
reminder_goal: "<b>{{ say('card_goal') }}</b> {{ say('card_rules') }}"
reminder_turn: "{{ say('card_clues') }} <b>Use a pencil.</b> Jot down what a cell could still be."
reminder_hints: <b>Stuck?</b> Hints are free. Take one at a time.
reminder_commit: <b>Check</b> every rule before you open the answer.
reminder_title: In short
scoring: <b>Keeping score?</b> 2 points for a grid that is all right, and 1 for a full one with at most two cells wrong.

# What a picture says when it is read aloud
grid_spoken: >-
  A grid of {{ setup.size }} by {{ setup.size }}.
  {% for row in clues.given | default([]) %}Row {{ loop.index }}: {% for sign in row %}{{ 'empty' if sign == '.' else sign }}{{ '.' if loop.last else ',' }} {% endfor %}{% endfor %}
  {% for sign in clues.less | default([]) %}{{ sign.split()[0] }} is less than {{ sign.split()[2] }}. {% endfor %}
  {% for side, row in (clues.sees | default({})).items() %}From the {{ side }}: {{ row.split() | join(', ') | replace('.', 'none') }}. {% endfor %}
  {% for cage in clues.sums | default([]) %}Cage {{ cage | replace('=', 'totals') }}. {% endfor %}
answer_spoken: "The answer. {% for row in rows %}Row {{ loop.index }}: {{ row | join(', ') }}. {% endfor %}"
groups_spoken: "Small grids, in which these are shaded: a {{ say('each_group', kinds=kinds, word='and') }}."
rule_spoken: "Right: {{ good | join(', ') }}. Wrong: {{ bad | join(', ') }}."
less_spoken: "{{ row[0] }} is less than {{ row[1] }}, which is greater than {{ row[2] }}."
sees_spoken: "In the row {{ row | join(', ') }}, {{ numbers[0] }} show from the left and {{ numbers[1] }} from the right."
sums_spoken: "A cage with {{ row | join(', ') }} totals {{ numbers[0] }}."
example_spoken: "The example, with its first moves written in. {{ say('grid_spoken', clues=clues) }}"
step_spoken: "The grid so far, with {{ cells | listed }} shaded."

# The answer guide and the archive, with nothing to cut out
guide_step_4: <b>Part the slips</b> at the dashed lines, straight across through both layers.
guide_use: >-
  Open a slip only when you have finished that puzzle. If its <b>seal</b> is not the one at the foot of the
  puzzle, the slip is from another printing.
booklet_beside: <b>Beside it,</b> print the answers.
booklet_tabs_title: Making the tabs
booklet_tabs: >-
  If there are no tabs yet, this is a job for someone who will not play.
  After stapling, take one leaf at a time. On each right-hand page,
  take off the edge strip below the tab, along the dashed line. On the cover and on this page, the whole strip goes.
  The codes then show as a staircase down the edge.
hints_lead: >-
  Hints are optional and free. Look up your puzzle below, turn to that number, and read that one hint.
  Then close these pages and try again.
hints_order: >-
  The first hint says where to look, the second what to notice, and the third gives one cell. A cell is named by its
  column’s letter and its row’s number. The hints of all puzzles are shuffled together.
readme_sitting: <b>Print this first.</b> The rules and three puzzles. One-sided.
readme_kit: The rules and every puzzle. One-sided.
box_pieces: ""
parts_cards_stock: uncoated card that takes pencil and an eraser, 250 to 300 g/m²
listing_name: >-
  {{ say('full_title') }}{{ ': ' ~ pack if pack }}, {{ count or 1 }} printable logic puzzle{{ 's' if count > 1 }},
  {{ setup.size }} × {{ setup.size }}, with {{ 'hints and ' if hints }}answers (PDF)
listing_pitch: "{{ say('hook') if not trial }} {{ say('tale') }}"
listing_play: >-
  {{ say('full_title') }} is in the {{ series.name }} series. {{ say('kind') }}, on your own or in company.
  {{ say('card_goal') }} {{ say('card_rules') }} {{ say('card_clues') }} A computer has checked that every puzzle has exactly one solution.
listing_needs: a pencil and an eraser
listing_rules: Rules in pictures, with a worked example
store_table: Print it, and pick up a pencil
store_rules: Rules in pictures, with an example
store_facts: "{{ say('players') }} · {{ say('time') }} a puzzle · print and play"

# Reasoning. A step has `finds`, and `find` is the first. Each has the `group` and `cells` that it is about,
# and what follows: `placed` has pairs of a cell and a symbol, and `struck` has cells that lose `symbols`, or keep `only` those.
glossary: >-
  A <b>cell</b> is named by its column’s letter and its row’s number, so A1 is at the top left.
  {{ 'A box goes by its top left cell.' if setup.uses('boxes') }} {{ 'A cage goes by the cell with its total.' if 'sums' in setup.clues }}
  When a step says what a cell <b>cannot be</b>, or <b>can only be</b>, put that in your pencil marks.
  {{ 'Two cells <b>see</b> each other if they cannot be alike.' | safe if setup.where('different') }}
steps_key: The grid so far. The step turns on the shaded cells.
group: >-
  {% if group.kind == 'rows' %}row&nbsp;{{ group.row }}{% elif group.kind == 'columns' %}column&nbsp;{{ group.column }}
  {%- else %}the {{ say('group_' ~ group.kind) }} {{ 'from' if group.kind == 'diagonals' else 'at' }}&nbsp;{{ group.cells[0] }}{% endif %}
groups: "{% for group in groups %}{{ say('group', group=group) }}{{ '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}"
placed: "<b>{{ cell }}&nbsp;{{ 'holds' if sign.isalpha() else 'is' }}&nbsp;{{ sign }}</b>"   # a letter could be taken for a column
so: >-
  {% if find.placed %}So {% for cell, sign in find.placed %}{{ say('placed', cell=cell, sign=sign) }}{{ '.' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}{% endif %}
  {% if find.struck %}{{ 'Also,' if find.placed else 'So' }}
  {% for each in find.struck %}{{ each.cells | listed }} {{ 'can only' if each.only else 'cannot' }} be {{ each.symbols | listed('or') }}{{ '.' if loop.last else '; ' }}{% endfor %}{% endif %}

# Each `seen_` phrase says what to notice. The step adds what follows, and the second hint does not.
seen_singles: >-
  {% if find.group %}There is only one place left for {{ find.placed[0][1] }} in {{ say('group', group=find.group) }}.
  {% else %}Only one {{ say('symbol') }} is left for {{ find.cells[0] }}.{% endif %}
step_singles: >-
  {% if finds[1:] %}In turn: {% for find in finds %}{{ say('placed', cell=find.placed[0][0], sign=find.placed[0][1]) }}
  ({{ 'its only place in ' ~ say('group', group=find.group) if find.group else 'nothing else fits' }}){{ '.' if loop.last else '; ' }}{% endfor %}
  {% elif plain is defined and plain %}{% set kinds = setup.where('different') %}
  {% if find.group %}In {{ say('group', group=find.group) }}, every empty cell but one shares a {{ say('each_group', kinds=kinds if find.group.kind == 'diagonals' else kinds | reject('eq', find.group.kind) | list or kinds, word='or') }} with another&nbsp;{{ find.placed[0][1] }}.
  {% else %}Every {{ say('symbol') }} but one is already in the {{ say('each_group', kinds=kinds, word='or') }} of {{ find.cells[0] }}.{% endif %} {{ say('so', find=find) }}
  {% elif find.group %}In {{ say('group', group=find.group) }}, {{ find.placed[0][1] }} would break a rule in every empty cell but one. {{ say('so', find=find) }}
  {% else %}In {{ find.cells[0] }}, every {{ say('symbol') }} but one would break a rule. {{ say('so', find=find) }}{% endif %}
seen_box_and_line: >-
  In {{ say('group', group=find.group) }}, {{ find.symbols[0] }} can only be in {{ find.cells | listed('or') }}, which {{ 'lie' if find.cells[1:] else 'lies' }} in {{ say('group', group=find.other) }} too.
seen_pair: &set >-
  In {{ say('group', group=find.group) }}, cells {{ find.cells | listed }} can only be {{ find.symbols | listed('or') }}, and so use them up.
seen_triple: *set
seen_quad: *set
seen_hidden_pair: &hidden >-
  In {{ say('group', group=find.group) }}, {{ find.symbols | listed }} fit only in {{ find.cells | listed }}, which leaves no room there for others.
seen_hidden_triple: *hidden
seen_hidden_quad: *hidden
seen_x_wing: &fish >-
  In {{ say('groups', groups=find.lines) }}, {{ find.symbols[0] }} fits only in {{ say('groups', groups=find.others) }}, which cannot have another.
seen_swordfish: *fish
seen_xy_wing: &chain >-
  {{ find.cells | listed }} have two choices each. If {{ find.cells[0] }} were not {{ find.symbols[0] }}, then
  {% for cell in find.cells %}{{ cell }} would be&nbsp;{{ find.forced[loop.index0] }}{{ '.' if loop.last else ', so ' }}{% endfor %}
  Either way, {{ find.symbols[0] }} is in {{ find.cells[0] }} or {{ find.cells[-1] }}, and in no cell that sees both.
seen_chain: *chain
seen_count: >-
  {{ say('group', group=find.group)[0] | upper }}{{ say('group', group=find.group)[1:] }}
  {% if find.full %}has its {{ find.share | word }} {{ find.symbols[0] }}{{ 's' if find.share > 1 }} already.
  {% else %}needs {{ find.share | word }} {{ find.symbols[0] }}{{ 's' if find.share > 1 }}, and has just enough places left.{% endif %}
seen_gap: "{{ find.cells | listed }} are both {{ find.symbols[0] }}, and a third would make three together."
step_gap: >-
  {% if finds[1:] %}Never three alike: {% for find in finds %}{% for cell, sign in find.placed %}{{ say('placed', cell=cell, sign=sign) }}
  {% else %}{{ find.struck[0].cells[0] }} is not {{ find.symbols[0] }} {% endfor %}(see {{ find.cells | listed }}){{ '.' if loop.last else '; ' }}{% endfor %}
  {% else %}{{ say('seen_gap', find=find) }} {{ say('so', find=find) }}{% endif %}
seen_line: "The rules let {{ say('group', group=find.group) }} read only {{ find.ways | listed('or') }}."
seen_long_line: >-
  Try each {{ say('symbol') }} in the empty cells of {{ say('group', group=find.group) }}. Some leave no way to finish it with equal shares
  {{- ' and never three alike' if find.group.kind in setup.where('no_three') }}.
seen_twin: >-
  The other rules let {{ say('group', group=find.group) }} read only {{ find.ways | listed('or') }}, and it must not copy {{ say('groups', groups=find.others) }}.
seen_less: >-
  The {{ 'signs say' if find.cells[2:] else 'sign says' }} {% for cell in find.cells %}{{ cell }}{% if not loop.last %}&nbsp;&lt; {% endif %}{% endfor %}
  {%- if find.least != setup.symbols[0] %}, and {{ find.cells[0] }} is at least {{ find.least }}{% endif %}
  {%- if find.most != setup.symbols[-1] %}, and {{ find.cells[-1] }} is at most {{ find.most }}{% endif %}.
view: "{{ find.number }} tower{{ 's' if find.number > 1 }} from the {{ find.side }} of {{ say('group', group=find.group) }}"
seen_edge: >-
  You see {{ say('view', find=find) }}, so
  {% if find.number == 1 %}none is taller than the first.{% elif find.number == setup.size %}they rise all the way.
  {% elif find.number == 2 and find.group.kind in setup.where('different') and setup.symbols | length == setup.size -%}
  the tallest cannot be first; nor the next tallest second, or three would show.
  {% else %}a tall one near the front would hide too many.{% endif %}
seen_sight: "To see {{ say('view', find=find) }}, they must stand from there as {{ find.ways | listed('or') }}."
seen_long_sight: "You must see {{ say('view', find=find) }}. Try each tall tower in each place: some hide too many, or too few."
adding: >-
  {% if find.ways %}and the digits left for them allow only {{ find.ways | map('replace', ' ', '\u00a0') | listed('or') }}{% else %}which not every digit leaves a way to do{% endif %}
seen_cage: &cage >-
  {{ find.cells | listed }} must make {{ find.number }}{{ ', ' ~ say('adding', find=find) if find.cells[1:] }}.
seen_combinations: *cage
seen_leftover: >-
  All of {{ say('group', group=find.group) }} makes {{ find.whole }}, and the cages {{ 'inside' if find.within else 'that cover' }} it {{ find.caged }}.
  That leaves {{ find.number }} for {{ find.cells | listed }}{{ ', ' ~ say('adding', find=find) if find.cells[1:] }}.
step_box_and_line: &step "{% for find in finds %}{{ say('seen_' ~ technique, find=find) }} {{ say('so', find=find) }} {% endfor %}"
step_pair: *step
step_triple: *step
step_quad: *step
step_hidden_pair: *step
step_hidden_triple: *step
step_hidden_quad: *step
step_x_wing: *step
step_swordfish: *step
step_xy_wing: *step
step_chain: *step
step_count: *step
step_line: *step
step_long_line: *step
step_twin: *step
step_less: >-
  {% for find in finds %}{{ say('seen_less', find=find) }} {{ 'No other choice that is left allows that.' if find.placed }} {{ say('so', find=find) }} {% endfor %}
step_edge: *step
step_sight: *step
step_long_sight: *step
step_cage: *step
step_combinations: *step
step_leftover: *step
needs_trial: >-
  {{ 'From here on' if steps else 'At its hardest point' }}, this puzzle needs trial. Choose a cell with few choices, and follow one until it breaks a rule.
why_grade: >-
  {% if not complete %}The solver’s techniques do not finish it.{% elif grade == 'easy' %}The simplest techniques are enough.
  {% else %}It needs the technique {{ technique }}, and nothing harder.{% endif %}

# Hints are about the key step. `done` is how many cells are filled in before it.
# The first has a `look_` phrase: what kind of thing to look for, and `where`.
hint_look: >-
  {% if done > 2 and grade == 'easy' %}Moves are scarcest once you have filled in about {{ done }} cells.
  {% elif done > 2 %}Simpler steps fill in about {{ done }} cells.{% endif %}
  {{ say('look_' ~ technique, find=find, where=say('group', group=find.group) if find.group else say('row_of', cell=find.cells[0])) }}
row_of: row&nbsp;{{ cell[1:] }}
look_singles: >-
  In {{ where }}, look for {% if find.group %}a {{ say('symbol') }} with just one place left{% else %}a cell with just one {{ say('symbol') }} left{% endif %}.
look_box_and_line: In {{ where }}, look for a {{ say('symbol') }} whose places all lie in one {{ say('group_' ~ find.other.kind) }}.
look_pair: &look_set In {{ where }}, look for {{ find.cells | length | word }} cells with only {{ find.cells | length | word }} {{ say('symbol') }}s between them.
look_triple: *look_set
look_quad: *look_set
look_hidden_pair: &look_hidden In {{ where }}, look for {{ find.cells | length | word }} {{ say('symbol') }}s with only {{ find.cells | length | word }} places between them.
look_hidden_triple: *look_hidden
look_hidden_quad: *look_hidden
look_x_wing: &look_fish Compare {{ say('groups', groups=find.lines) }}. Look for a {{ say('symbol') }} whose few places in them line up.
look_swordfish: *look_fish
look_xy_wing: In {{ say('row_of', cell=find.cells[1]) }}, look for a cell with two choices, which sees {{ 'two more such cells' if find.cells[2:] else 'another' }}.
look_chain: Look for a chain of {{ find.cells | length | word }} cells with two choices each, which starts in {{ where }}.
look_count: Count each {{ say('symbol') }} in {{ where }}.
look_gap: In {{ where }}, look for two alike {{ 'with one cell between them' if find.between else 'side by side' }}.
look_line: Think how {{ where }} could be finished, as a whole.
look_long_line: In {{ where }}, look for a cell where one choice would spoil the rest.
look_twin: Compare {{ where }} with the finished {{ find.group.kind }}.
look_less: Follow {{ 'a chain of signs' if find.cells[2:] else 'a sign' }} whose lesser end is in {{ where }}.
look_edge: Think what the number at the {{ find.side }} of {{ where }} says by itself.
look_sight: Think in what orders the towers of {{ where }} could stand, seen from the {{ find.side }}.
look_long_sight: Look along {{ where }} from the {{ find.side }}, for a place where some tower cannot stand.
look_cage: Look at the total of {{ where }}.
look_combinations: List the sets of digits that could fill {{ where }}.
look_leftover: Add up the cages {{ 'inside' if find.within else 'that cover' }} {{ where }}.
# The second lists no ways to finish a line: one would give all of it away, and a wrong one could be taken for the answer.
hint_notice: >-
  {% set spot = find.placed[0][0] if find.placed else find.struck[0].cells[0] %}
  {%- if technique == 'twin' %}One way to finish it would copy {{ say('group', group=find.others[0]) }}, and so is wrong. See what that leaves for {{ spot }}.
  {% elif technique in ('line', 'sight') and find.ways[1:] %}Only {{ find.ways | length | word }} ways keep to the rules. Write them out, and compare them at {{ spot }}.
  {% elif technique in ('line', 'sight') %}Only one way keeps to the rules. Begin at {{ spot }}.
  {% elif technique in ('long_line', 'long_sight') %}Try each choice for {{ spot }} in pencil. Not all of them let you finish {{ say('group', group=find.group) }}.
  {% else %}{{ say('seen_' ~ technique, find=find) }}{% if technique in ('less', 'edge', 'cage', 'combinations') %} See what that leaves for {{ spot }}.{% endif %}{% endif %}
hint_cell: "{{ cell }} {{ 'holds' if symbol.isalpha() else 'is' }} {{ symbol }}."
hint_stuck: "Plain steps stop with about {{ filled }} cells filled. Then look at {{ cell }}."
hint_trial: "{{ cell }} can only be {{ choices | listed('or') }}, and no short argument says which. Try one in pencil: if it leads to a broken rule, it was wrong."

# The browser edition. Its scripts fill in what stands in single braces.
web_paper_lead: >-
  Solving on paper? Pick your puzzle, to take its hints, check your grid or uncover its answer. Nothing here is scored.
web_grid_help: "{{ 'Tap a cell to change it.' if setup.symbols | length == 2 else 'Tap a cell, then a ' ~ say('symbol') ~ '.' }}"
web_grid_paper_help: Copy in as much of your grid as you want checked.
web_grid_keys: >-
  Arrow keys move. Type a {{ say('symbol') }}{{ '' if setup.symbols | select('in', '0123456789') | list else ', or 1 for the first and so on' }}.
  Space switches the pencil on and off, Delete erases, and Ctrl+Z undoes.
web_pencil: Pencil
web_pencil_on: Pencil on
web_pencil_off: Pencil off
web_erase: Erase
web_choose_cell: Choose a cell first.
web_cell_fixed: "{cell} is printed, and stays."
web_cell_full: "{cell} is filled in. Erase it to make pencil marks."
web_cells_empty: "Cells still empty: {number}."
web_cells_wrong: "Wrong: {cells}."
web_none_wrong: Nothing is wrong so far.
web_all_right: Every cell is right.
web_cell_given: "printed {symbol}"
web_cell_marks: "pencilled {symbols}"
web_cell_clash: "clashes with {cells}"
web_cell_less: "less than {cell}"
web_cell_more: "greater than {cell}"
web_cell_cage: "cage {cells} totals {total}"
web_from_top: "{number} seen from the top"
web_from_bottom: "{number} seen from the bottom"
web_from_left: "{number} seen from the left"
web_from_right: "{number} seen from the right"

# The paperback and the worksheets
book_variant: "{{ setup.size }} × {{ setup.size }}"
short_rules: >-
  <b>{{ say('card_goal') }}</b>
  {% for rule in ('different', 'balanced', 'no_three', 'no_twins') if setup.where(rule) %}{{ say('rule_' ~ rule, kinds=setup.where(rule)) }} {% endfor %}
  {{ 'A box is a block of cells inside thick lines.' if setup.uses('boxes') }}
  {{ 'The long diagonals run from corner to corner.' if setup.uses('diagonals') }}
  {% for clue in setup.clues if clue != 'given' %}{{ say('rule_' ~ clue) }} {% endfor %}
book_words: >-
  <b>In hints and lessons,</b> a <i>group</i> is any {{ say('each_group', kinds=setup.rules | map('last') | unique | list, word='or') }}.
  {{ 'A box goes by its top left cell.' if setup.uses('boxes') }} {{ 'A cage goes by the cell with its total.' if 'sums' in setup.clues }}
  <i>Pencil marks</i> are small notes in a cell, of what it could still be.
book_lesson_key: >-
  The step rests on the shaded cells. Small {{ say('symbol') }}s are pencil marks, and those on black can be crossed out.
# A lesson has the name of its technique, and the idea.
technique_singles: Singles
teach_singles: "{{ say('tip_different', kinds=setup.where('different') or ['rows']) }}"
technique_box_and_line: Where two groups cross
teach_box_and_line: >-
  Suppose that every place left for a {{ say('symbol') }} in one group also lies in a second group. You cannot yet say which
  place has it, but one of them does. So cross it out from the rest of the second group.
technique_pair: Pairs
teach_pair: >-
  Pencil in what each cell could still be. If two cells of one group can only be the same two {{ say('symbol') }}s,
  they use both up, whichever way round. Cross those out from the group’s other cells.
technique_hidden_pair: Hidden pairs
teach_hidden_pair: >-
  Ask where each {{ say('symbol') }} of a group could go. If two of them fit only in the same two cells, those cells
  are spoken for. Cross out every other pencil mark in them.
technique_triple: Triples
teach_triple: >-
  Three cells of one group may have only three {{ say('symbol') }}s between them, even if no cell has all three.
  They use those up, so cross them out from the rest of the group.
technique_hidden_triple: Hidden triples
teach_hidden_triple: >-
  If three {{ say('symbol') }}s of a group fit only in the same three cells, they fill those cells in some order.
  Cross out every other pencil mark there.
technique_quad: Quads
teach_quad: Four cells of one group with only four {{ say('symbol') }}s between them use those up. Cross them out from the rest of the group.
technique_hidden_quad: Hidden quads
teach_hidden_quad: If four {{ say('symbol') }}s of a group fit only in the same four cells, nothing else has room there. Cross out the other pencil marks in them.
technique_x_wing: The X-wing
teach_x_wing: >-
  Follow one {{ say('symbol') }}. If, in two rows, it fits only in the same two columns, those rows supply it to both columns.
  Cross it out from the rest of them. This works with rows and columns exchanged, too.
technique_swordfish: The swordfish
teach_swordfish: >-
  If, in three rows, one {{ say('symbol') }} fits only in the same three columns, those rows supply it to all three.
  Cross it out from the rest of the columns. This works with rows and columns exchanged, too.
technique_xy_wing: The XY-wing
teach_xy_wing: >-
  Two cells <i>see</i> each other if they cannot be alike. Follow two or three cells with two choices each, where each sees the next.
  If the first or else the last must have a certain {{ say('symbol') }}, no cell that sees them both can have it.
technique_chain: Chains
teach_chain: >-
  Cells with two choices fall like dominoes, if each <i>sees</i> the next: that is, if they cannot be alike. When one end or
  the other must have a certain {{ say('symbol') }}, no cell that sees both ends can have it.
technique_count: Counting
teach_count: "{{ say('tip_balanced', kinds=setup.where('balanced')) }}"
technique_gap: Two alike
teach_gap: "{{ say('tip_no_three') }}"
technique_line: Finishing a line
teach_line: When a line has few empty cells, write out every way to finish it by the rules. Whatever is the same in them all is sure.
technique_long_line: Testing a cell
teach_long_line: >-
  A line may have too many endings to list. Pencil one {{ say('symbol') }} into one cell instead, and count what the line then needs.
  If that cannot be fitted in by the rules, the choice was wrong.
technique_twin: No twins
teach_twin: "{{ say('tip_no_twins', kinds=setup.where('no_twins')) }} That way is wrong, and you can keep what the others agree on."
technique_less: Chains of signs
teach_less: "{{ say('tip_less') }}"
technique_edge: What an edge says
teach_edge: "{{ say('tip_sees') }}"
technique_sight: Lines of sight
teach_sight: >-
  When a line has few choices left, write out each order in which its towers could stand. Keep those that show
  the right number from the edge, and cross out any pencil mark that none of them uses.
technique_long_sight: Testing a tower
teach_long_sight: >-
  A line may have too many orders to list. Try one tall tower in one cell instead, and count the most and the fewest that could
  then show. If the number at the edge cannot be met, cross that tower out there.
technique_cage: Cages
teach_cage: "{{ say('tip_sums') }}"
technique_combinations: Ways to make a total
teach_combinations: >-
  List the sets of digits that make a cage’s total. Drop any that its cells cannot hold, and then cross out each
  pencil mark that is in none of the sets left.
technique_leftover: What is left over
teach_leftover: >-
  A group that has every digit once always makes the same total. Add up the cages that nearly match it,
  and the difference is the total of the few cells that stick in or out.
