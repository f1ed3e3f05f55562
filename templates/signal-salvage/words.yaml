title: Signal Salvage
kind: Correct a message by deduction
hook: Static has damaged the digits, but every sum came through untouched.
tale: >-
  A storm rages off Gull Point, and yours is the last radio working. Lightning garbles every call. Can you save {{ cards | default(3) | word }}?
listing_pitch: "{{ say('hook') }} {{ say('tale', cards=cards) }}"
goal: >-
  <b>Your goal:</b> on each card, find the {{ 'damaged digit' if setup.errors == 1 else (setup.errors | word) ~ ' damaged digits' }} among {{ setup.length | word }},
  and restore the original row.
card_received: "Received: exactly {{ setup.errors | word }} {{ 'is' if setup.errors == 1 else 'are' }} wrong"
card_sum: trusted sum
card_digits: "digits 0–{{ setup.max_digit }}"
received_spoken: "Received, from position 1: {{ row | join(', ') }}."
row_spoken: "The original row, from position 1: {{ row | join(', ') }}."
check_spoken: >-
  Check {{ label }}: {{ say('positions', places=check.positions) }}
  {{ 'holds' if check.positions | length == 1 else 'add up to' }} {{ check.sum }}.
reminder_goal: >-
  <b>Change exactly {{ setup.errors | word }} digit{{ 's' if setup.errors > 1 }}</b> so that every <b>gap</b> (trusted sum − received sum) is 0.
  {{ 'A check that matches may still hide damage.' if setup.errors > 1 }}
reminder_commit: Write your row and marks, check them, and <b>submit</b>. Then open the answer.

# Scoring: points, then what earns them.
score_marks: "marking exactly the {{ ['damaged position', 'damaged pair of positions', 'three damaged positions'][setup.errors - 1] }}"
score_row: writing the exact original row
scoring: >-
  <b>Score</b> 1 for marking exactly the damaged position{{ 's' if setup.errors > 1 }} and, separately, 1 for the exact row.

# The repair sheet
box_pieces: repair sheets, with boxes for the score
what_sheets: Repair sheet
sheet_card_here: Lay a card here, or copy its digits, dots and sums.
sheet_suspects: Suspects
sheet_copy: Received, copied
sheet_experiment: Experiment row
sheet_answer: Answer row
sheet_marks: "Mark {{ setup.errors }} damaged"
sheet_rows_spoken: >-
  For positions 1 to {{ setup.length }}: suspects to cross out, an experiment row, an answer row, and a row of marks for the damaged positions.
sheet_received: Received sum
sheet_gap: Gap
sheet_ours: New sum
sheet_sums_spoken: >-
  For checks {{ setup.labels | listed }}: boxes for the received sum, the gap and the experiment’s sum.

# Pictures
table_card: Cards to play
table_sheet: A card in its repair sheet
table_spoken: On the table are the cards, one of them in its repair sheet, a pencil, and the answer guide, shut.
lesson_adding: "received {{ terms | join(' + ') }} = {{ total }}"
lesson_gap: "trusted {{ total }} − received {{ terms | sum }} = gap {{ (total - terms | sum) | signed }}"
lesson_match: "{{ 'repairs of −1 and +1 cancel' if setup.errors > 1 else 'No gap, so no damage' }}"
repair: "Position&nbsp;{{ position }}:&nbsp;{{ old }}&nbsp;becomes&nbsp;<b>{{ new }}</b>."
added: "<b>{{ label }}</b>&nbsp; {{ terms | join(' + ') }} = <b>{{ total }}</b>"
picture_spoken: >-
  {{ say('received_spoken', row=puzzle.received) }} {{ say('row_spoken', row=row) }}
  {% for check in puzzle.checks %}Check {{ setup.labels[loop.index0] }}: {{ check.terms(row) | join(' plus ') }} makes {{ check.sum }}. {% endfor %}
steps_key: Crossed out means undamaged. A box holds a repair.
notes_spoken: "{{ 'Suspects left: ' ~ suspects | listed if suspects else 'No suspect is left' }}."

# Reasoning
glossary: >-
  A check’s <b>gap</b> is its trusted sum less the sum of the digits that you have now. A check <b>matches</b> if its gap is 0,
  and <b>fails</b> if not. A <b>suspect</b> is a position that is neither cleared nor repaired. Each damaged position is one <b>error</b>: a +1 must go up by 1.
positions: "position{{ 's' if places | length > 1 }} {{ places | sort | listed }}"
checks: "check{{ 's' if checks | length > 1 }} {{ checks | map(attribute='label') | sort | listed }}"
gapped: "{{ check.label }} (gap&nbsp;{{ check.gap | signed }})"
move: "{{ 'up' if step > 0 else 'down' }} by {{ step | abs }}"
gaps: >-
  {{ 'Check' if opening | default(false) else 'check' }}{{ 's' if checks | length > 1 }} {% for check in checks | sort(attribute='label') %}{{ say('gapped', check=check) }}
  {{- '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}
sum: >-
  {{ terms[0] | signed }}{% for term in terms[1:] %}&nbsp;{{ '+' if term > 0 else '−' }}&nbsp;{{ term | abs }}{% endfor %}&nbsp;=&nbsp;{{ terms | sum | signed }}
given: >-
  {% set changed = cited | default([]) | selectattr('mended') | list %}
  {% if notes.just_repaired %}Count the gaps again with {{ say('positions', places=notes.repairs | list) }} repaired.{% endif %}
  {% if changed and notes.repairs | length == 1 %}Its digit went {{ say('move', step=changed[0].mended) }}, so the gaps of its checks go {{ say('move', step=-changed[0].mended) }}.{% endif %}
  {% for gap, same in changed | groupby('gap') %}{% for mended, checks in same | groupby('mended') %}
  In {{ say('checks', checks=checks) }}, the gap is now {{ say('sum', terms=[gap + mended, -mended]) }}.{% endfor %}{% endfor %}
  {{ word | capitalize }}
errors_left: "{{ 'the ' if not notes.repairs else 'the last ' }}{{ notes.left | word }} errors"
cleared: "<b>{{ say('positions', places=clean) }} {{ 'is' if clean | length == 1 else 'are' }} undamaged</b>"
becomes: >-
  {% for position, digit in digits %}{{ ' and ' if not loop.first }}<b>position {{ position }} goes from {{ received[position] }} to {{ digit }}</b>{% endfor %}
sized: >-
  {% for step, among in errors | sort(attribute='0') %}{{ '. Also, ' if not loop.first }}
  {%- if among | length == 1 %}the digit in position {{ among[0] }}{% else %}one digit among {{ say('positions', places=among) }}{% endif %}
  must go {{ say('move', step=step) }}{% endfor %}
hunted: >-
  {% if hunt.inside %}in {{ say('checks', checks=hunt.inside) }}{% endif %}
  {%- if hunt.outside %}{{ ' but ' if hunt.inside }}outside {{ say('checks', checks=hunt.outside) }}{% endif %}
pinned: >-
  {% if unable %}That leaves {{ say('positions', places=hunt.places) }}, but only position {{ digits[0][0] }} has room to go {{ say('move', step=step) }}. So
  {% elif hunt.inside or hunt.outside %}Only one fits, so{% else %}So{% endif %} {{ say('becomes', digits=digits, received=received) }}.
narrowed: >-
  Position {{ among | listed('or') }} must go {{ say('move', step=step) }}.
  {% if hunt.checks and sizes | length > 2 %}The errors are {{ sizes | map('signed') | listed }}, and a check’s gap adds up those that it holds.{% endif %}
  {{ say('whereabouts', hunt=hunt, sizes=sizes, step=step) }}
whereabouts: >-
  {% set both = sizes | length == 2 and hunt.inside | map(attribute='gap') | unique | list == [sizes | sum] %}
  {% if hunt.inside %}{{ say('gaps', checks=hunt.inside, opening=true) }} need{{ 's' if hunt.inside | length == 1 }} {{ 'both errors' if both else 'that change' }}.{% endif %}
  {% if hunt.outside %}The digit is outside {{ say('gaps', checks=hunt.outside) }}
  {%- if step is defined and sizes | length == 2 %}. Inside, it would make the gap {{ step | signed }} or {{ sizes | sum | signed }}{% endif %}.{% endif %}
no_place: >-
  {% if hunt.places %}That means {{ say('positions', places=hunt.places) }}, which cannot go {{ say('move', step=step) }}.{% else %}No suspect fits.{% endif %}
dead_end: >-
  {% if end.unequal %}That leaves {{ say('gaps', checks=end.unequal) }}, and one error cannot close both.
  {% else %}{{ who }} must then {% if end.hunt.inside %}close a gap of {{ end.hunt.inside[0].gap | signed }} in {{ say('checks', checks=end.hunt.inside) }}
  {{- ', and' if end.hunt.outside }}{% endif %}{% if end.hunt.outside %} stay out of {{ say('checks', checks=end.hunt.outside) }}{% endif %}.
  {{ say('no_place', hunt=end.hunt, step=end.hunt.inside[0].gap if end.hunt.inside else 0) }}{% endif %}
places_tried: >-
  {% if unable %}Of the positions that fit, only {{ able | listed }} have room to move that far.{% elif hunt.inside or hunt.outside %}That leaves {{ say('positions', places=able) }}.{% endif %}
size_pair: >-
  {{ sizes | map('signed') | listed }}, {{ 'both in ' ~ both.label if both else 'one in each' }}
placed: >-
  in {% for check in checks | sort(attribute='label') if among[0] in check.suspects %}{{ ' and ' if not loop.first }}{{ check.label }}{% endfor %}
  {%- for check in checks if among[0] not in check.suspects %} but not {{ check.label }}{% endfor %}: position {{ among | listed('or') }}
clears: "{% if clean %}Cross out {{ say('positions', places=clean) }}.{% endif %}"

step_only_suspect: >-
  {{ say('given', notes=notes, cited=cited, word='check') }} {{ check.label }} has a gap of {{ check.gap | signed }}, and its only suspect is
  position {{ digits[0][0] }}. So {{ say('becomes', digits=digits, received=received) }}.
step_last_error: >-
  {{ say('given', notes=notes, cited=cited, word='the') }} {{ 'last ' if notes.repairs }}error must close a gap of {{ step | signed }} in
  {{ say('checks', checks=hunt.inside) }}{% if hunt.outside %}, and stay out of matching {{ say('checks', checks=hunt.outside) }}{% endif %}.
  {{ say('pinned', hunt=hunt, unable=unable, step=step, digits=digits, received=received) }}
step_trace: >-
  {{ say('narrowed', among=among, step=step, sizes=sizes, hunt=hunt) }}
  {{ say('pinned', hunt=hunt, unable=unable, step=step, digits=digits, received=received) }} {{ say('clears', clean=clean) }}
step_separate_checks: >-
  {{ say('given', notes=notes, cited=cited, word='failing') }} {{ say('gaps', checks=checks) }} share no suspect.
  So each holds one of {{ say('errors_left', notes=notes) }}, which are {{ checks | sort(attribute='label') | map(attribute='gap') | map('signed') | listed }}.
  {% if clean %}That leaves no error for the rest, so {{ say('cleared', clean=clean) }}.{% endif %}
step_wide_gap: >-
  {{ say('given', notes=notes, cited=cited, word='check') }} {{ check.label }} has a gap of {{ check.gap | signed }}.
  No {{ 'single suspect' if notes.left == 2 else 'two suspects' }} in it can go {{ 'up' if check.gap > 0 else 'down' }} by more than
  {{ most }}{{ ' in all' if notes.left > 2 }}. So it holds {{ 'both' if notes.left == 2 else 'all three' }} errors, and {{ say('cleared', clean=clean) }}.
step_nothing_to_cancel: >-
  {{ say('given', notes=notes, cited=cited, word='check') }} {{ check.label }} matches, and nothing in it can cancel, because
  {% if why == 'one_suspect' %}it has only one suspect{% elif why == 'one_error' %}only one error is left to find
  {%- else %}all its suspects can only go {{ 'up' if up else 'down' }}{% endif %}. So {{ say('cleared', clean=clean) }}.
step_three_gaps: >-
  {{ say('given', notes=notes, cited=cited, word='two') }} errors can make three different gaps: one each, and one together.
  Here {{ say('sum', terms=alone | map(attribute='gap') | list) }}. So {{ say('gaps', checks=alone) }} hold one error each, and check {{ both.label }} holds both.
  Each error lies where its own check overlaps {{ both.label }}, outside the third check. {{ say('clears', clean=clean) }}
step_must_hide: >-
  {{ say('given', notes=notes, cited=cited, word='suppose') }} that nothing hides in matching {{ say('checks', checks=quiet) }}.
  {% if free | length < 2 %}That leaves {{ 'only position ' ~ free[0] if free else 'no suspect at all' }}, but there are two errors to find.
  {% elif missed | length == 1 %}That leaves {{ say('positions', places=free) }}, so nothing could make check {{ check.label }} fail.
  {% else %}That leaves {{ say('positions', places=free) }}. No two of those could make {{ say('checks', checks=missed) }} all fail.{% endif %}
  So <b>both errors hide in a matching check</b>, where they cancel. {{ say('clears', clean=clean) }}
  Check {{ say('gapped', check=check) }} holds just one of them, a {{ check.gap | signed }}. The {{ (-check.gap) | signed }} is outside that check.
step_no_cancelling: >-
  {{ say('given', notes=notes, cited=cited, word='two') }} errors that cancel would make gaps of one size only.
  But {{ say('gaps', checks=checks) }} differ in size. So nothing hides in matching {{ say('checks', checks=quiet) }}, and {{ say('cleared', clean=clean) }}.
step_one_apart: >-
  {{ say('given', notes=notes, cited=cited, word='check') }} {{ say('gapped', check=large) }} has the same suspects as check {{ say('gapped', check=small) }},
  plus position {{ position }}. {% if clean %}Their gaps are equal, so {{ say('cleared', clean=clean) }}
  {%- else %}Only that position can make the difference of {{ (large.gap - small.gap) | signed }}{% if small.gap %}: {{ say('sum', terms=[small.gap, large.gap - small.gap]) }}{% endif %}.
  So {{ say('becomes', digits=digits, received=received) }}{% endif %}.
step_same_gaps: >-
  {{ say('given', notes=notes, cited=cited, word='the') }} gap is {{ checks[0].gap | signed }} in {{ say('checks', checks=alike) }}.
  No suspect is in them all, so each error misses at least one. There the other must supply the whole {{ checks[0].gap | signed }}.
  So <b>both {{ 'rise' if checks[0].gap > 0 else 'fall' }} by {{ checks[0].gap | abs }}</b>: one in {{ checks[0].label }}, one outside it. {{ say('clears', clean=clean) }}
step_only_way: >-
  {{ say('given', notes=notes, cited=cited, word='the') }} only suspect{{ 's' if choices | length > 1 }} left must be damaged.
  {% for position, steps in choices %}Position {{ position }} can move by {{ steps | map('signed') | listed('or') }}. {% endfor %}
  {% if checks %}Just one choice makes check {{ checks[0].label }}’s gap{% if moves | length > 1 %}: {{ say('sum', terms=moves) }}{% endif %}.{% endif %}
  So {{ say('becomes', digits=digits, received=received) }}.
step_hidden_partner: >-
  {{ say('narrowed', among=among, step=step, sizes=sizes, hunt=hunt) }} {{ say('places_tried', able=able, unable=unable, hunt=hunt) }}
  Its partner, the other error, must cancel it in the matching checks.
  <ul>{% for end in branches %}<li>Try {{ end.digit }} in position {{ end.position }}. {{ say('dead_end', end=end, who='Its partner') }}</li>{% endfor %}</ul>
  So {{ say('becomes', digits=digits, received=received) }}. {{ say('clears', clean=clean) }}
step_try_places: >-
  {{ say('narrowed', among=among, step=step, sizes=sizes, hunt=hunt) }} {{ say('places_tried', able=able, unable=unable, hunt=hunt) }}
  <ul>{% for end in branches %}<li>Try {{ end.digit }} in position {{ end.position }}. {{ say('dead_end', end=end, who='The other error') }}</li>{% endfor %}</ul>
  So {{ say('becomes', digits=digits, received=received) }}. {{ say('clears', clean=clean) }}
step_try_sizes: >-
  {{ say('given', notes=notes, cited=cited, word='two') }} errors can make {{ say('gaps', checks=checks) }} in three ways. Two fail.
  <ul>{% for way in branches %}{% set lost = way.lost %}<li>{{ say('size_pair', sizes=way.sizes, both=way.both) }}?
  {% if lost.facts.among %}The {{ lost.step | signed }} is {{ say('placed', checks=checks, among=lost.facts.among) }}.
  {{ say('whereabouts', hunt=lost.hunt, sizes=way.sizes, step=lost.step) }} {{ say('no_place', hunt=lost.hunt, step=lost.step) }}
  {% else %}These two checks leave no place for the {{ lost.step | signed }}.{% endif %}</li>{% endfor %}</ul>
  {% for step, among in errors %}{{ 'So a' if loop.first else 'A' }} <b>{{ step | signed }}</b> is {{ say('placed', checks=checks, among=among) }}. {% endfor %}
  {{ say('clears', clean=clean) }}
step_false_lead: >-
  {{ say('given', notes=notes, cited=cited, word='position') }} {{ clean[0] }} is in every failing check, so it looks guilty.
  But it is also in matching check {{ quiet.label }}, where a partner would have to cancel it.
  Then it would close the gap of {{ check.gap | signed }} in check {{ check.label }} alone.
  {% if end %}{{ say('dead_end', end=end, who='Its partner') }}{% else %}It has no room to go {{ say('move', step=check.gap) }}.{% endif %}
  So {{ say('cleared', clean=clean) }}.
step_set_aside: >-
  {{ say('given', notes=notes, cited=cited, word='if') }} position {{ clean[0] }} were damaged, the checks without it would show the other error alone.
  That error would have to be {{ say('hunted', hunt=hunt) }}. No suspect fits, so {{ say('cleared', clean=clean) }}.
step_cases: >-
  {{ say('given', notes=notes, cited=cited, word='try') }} each other digit in position {{ clean[0] }}. One more error must then close every gap.
  <ul>{% for end in branches %}<li>Try {{ end.digit }}. {{ say('dead_end', end=end, who='The other error') }}</li>{% endfor %}</ul>
  So {{ say('cleared', clean=clean) }}.
# On a slip: every step up to the first repair, without what that repair clears, then a line for each later one.
step_proof: >-
  {% for step in steps %}{{ say('step_' ~ step.technique, **dict(step.facts, clean=[] if loop.last else step.facts.clean)) }} {% endfor %}
  {% for step in later %}{% set failing = step.notes.failing %}
  {% if step.notes.left == 1 and failing %}That leaves {{ failing[0].gap | signed }} in just {{ say('checks', checks=failing) }}:{% else %}Next,{% endif %}
  {{ say('becomes', digits=step.digits, received=step.received) }}.{% endfor %}

# Hints: what to notice on this card; what follows from it; one repair.
hint_look: >-
  {% set these = ('checks ' if labels | length > 1 else 'check ') ~ labels | listed %}
  {% if technique == 'only_suspect' %}Count the dots in {{ these }}, and work out its gap.
  {% elif technique == 'last_error' %}{{ these[0] | upper }}{{ these[1:] }} {{ 'are' if labels | length > 1 else 'is' }} all that you need.
  {% if hunt.outside %}Which positions are in {{ say('checks', checks=hunt.inside) }}, but not in {{ say('checks', checks=hunt.outside) }}?
  {% elif labels | length > 1 %}Which positions do they share?{% else %}Which of its digits could close its gap?{% endif %}
  {% elif technique == 'separate_checks' %}
  {% if clean %}Checks {{ labels | listed }} fail. Compare their dots: do they have a position in common?
  {% else %}Between them, {{ these }} cover the whole row. Work out their gaps, and see whether they overlap.{% endif %}
  {% elif technique == 'wide_gap' %}The received sum of {{ these }} is {{ check.gap | abs }} too {{ 'low' if check.gap > 0 else 'high' }}.
  How far can any one of its digits {{ 'rise' if check.gap > 0 else 'fall' }}?
  {% elif technique == 'nothing_to_cancel' %}Check {{ check.label }} matches.
  {{ 'Which way could each of its digits move?' if why == 'one_way' else 'Is there room in it for damage to hide?' }}
  {% elif technique == 'three_gaps' %}Write the gaps of {{ these }} side by side. How could just two errors make all three?
  {% elif technique == 'must_hide' %}{{ 'Only one check matches' if labels | length == 1 else 'Start with the checks that match' }}: {{ labels | listed }}.
  {% if free | length < 2 %}How many positions lie outside {{ 'it' if labels | length == 1 else 'them all' }}?
  {% else %}Could the positions outside {{ 'it' if labels | length == 1 else 'them' }} be enough to explain {{ say('checks', checks=missed) }}?{% endif %}
  {% elif technique == 'no_cancelling' %}Compare the sizes of the gaps in {{ these }}. Could two errors that cancel have made both?
  {% elif technique == 'one_apart' %}Checks {{ labels | listed }} have nearly the same dots. Where do they differ?
  {% elif technique == 'same_gaps' %}You get the same gap in {{ these }}. Is any one position in all of them?
  {% elif technique == 'try_sizes' %}
  {% if checks[0].gap * checks[1].gap < 0 %}Checks {{ labels | listed }} pull opposite ways: one sum must rise, and the other fall.
  {% else %}The sums of {{ these }} must both {{ 'rise' if checks[0].gap > 0 else 'fall' }}, by {{ checks | sort(attribute='label') | map(attribute='gap') | map('abs') | listed }}.{% endif %}
  Does each check hold one error, or does one hold both?
  {% elif technique == 'false_lead' %}Check {{ quiet.label }} matches, yet one of its positions is in every failing check. Find that position.
  {% elif technique in ('set_aside', 'cases') %}Position {{ clean[0] }} is undamaged, and {{ these }} can prove it.
  {% else %}Work out the gap of every check. Then look closely at {{ these }}.{% endif %}
hint_step: "{{ say('idea_' ~ technique, labels=labels, notes=notes, both=both | default(none)) }}"
# A hint adds one thing, so this leaves out the `trap` that it is also given.
hint_trap: "{{ say(idea.key, **idea.facts) }}"
hint_repair: >-
  {% if mended %}To mend {{ say('checks', checks=mended) }}, change position {{ position }} from {{ old }} to {{ new }}.
  {% else %}Position {{ position }} is damaged: its {{ old }} should be a {{ new }}.{% endif %}
  {% if failing %}That leaves {{ say('checks', checks=failing) }} failing, for now.{% endif %} Then find the {{ 'other error' if setup.errors == 2 else 'other two errors' }}.
hint_size: "The damaged digit must go {{ say('move', step=step) }}. Cross off every position in a matching check, and see which digit has room."
idea_only_suspect: "Check {{ labels[0] }} fails, and has only one suspect. That position must be damaged."
idea_last_error: "A lone error cannot cancel. It is in every failing check, and in no matching one."
idea_separate_checks: "Checks {{ labels | listed }} share no position, so each holds one error. Each gap tells you how far that digit must move."
idea_wide_gap: "The gap in check {{ labels[0] }} is so wide that it takes {{ 'both' if setup.errors == 2 else 'all three' }} errors. Cross out the positions outside that check."
idea_nothing_to_cancel: "Nothing in check {{ labels[0] }} can cancel, so you can cross out its positions."
idea_three_gaps: "Among checks {{ labels | listed }}, one gap is the other two added together. That check holds both errors, and the others hold one each."
idea_must_hide: >-
  {% if not notes.unmatched %}Every position is in a matching check{% elif notes.unmatched | length == 1 %}All positions but one are in a matching check
  {%- else %}The positions in no matching check cannot explain the gaps{% endif %}, so the two errors must cancel.
  Find two columns with {{ 'the same dots' if labels | length > 1 else 'a dot' }} in {{ labels | listed }}.
idea_no_cancelling: "Errors that cancel make gaps of one size only. Those of checks {{ labels | listed }} differ, so cross out every position in a matching check."
idea_one_apart: "Checks {{ labels | listed }} differ by just one position. Subtract their gaps to see how far its digit moves, if at all."
idea_same_gaps: >-
  Each damaged digit is outside at least one of checks {{ labels | listed }}. There the other must supply the whole gap. So both move by that much.
idea_try_sizes: >-
  {% if both is undefined %}{% elif both %}Check {{ both.label }} holds both errors, and {{ labels | reject('eq', both.label) | first }} holds just one.
  {% else %}Checks {{ labels | listed }} hold one error each.{% endif %} Use their gaps to work out how far each digit must move.
idea_false_lead: "Damage in a matching check needs a partner to cancel it. The position that you found can have none, so cross it out."
idea_set_aside: "If that position were damaged, one other would have to explain all the checks without it. None can, so cross it out and go on."
idea_cases: "Whichever other digit you try in that position, one more error cannot close the gaps that are left. Cross it out and go on."
hint_general_1: Work out the gap of every check. Start with the failing check that has the fewest positions.
hint_general_2: Compare checks that share most of their positions. Only the other positions can make their gaps differ.

# The trap, and why a card has its grade.
trap_hidden: >-
  {% if check.suspects | length > setup.errors %}Damage hides in check {{ check.label }}. It{% else %}Damage hides in one check. It{% endif %}
  matches only because the damage cancels out:
  {{ 'one digit must go up as far as another goes down' if setup.errors == 2 else 'the ups and the downs are equal' }}.
trap_lure: >-
  {% if digit is none %}Position {{ position }} looks guilty, because it is in
  {{ 'so many failing checks' if shortcut == 'most_failing' else 'no matching check' if shortcut == 'trust_then_blame' else 'failing checks more than matching ones' }}. But it is undamaged.
  {% else %}It is tempting to write {{ digit }} in position {{ position }}, because that
  {{ 'shrinks the gaps most' if shortcut == 'biggest_nudge' else 'leaves the fewest checks failing' if shortcut == 'most_matches' else 'puts the most failing checks right' if shortcut == 'most_mended' else 'puts a failing check right' }}.
  {{ 'That position is damaged, but it needs another digit.' if damaged | default(false) else 'But that position is undamaged.' }}{% endif %}
trap_ties: Several changes shrink the gaps equally well, and most of them are wrong.
why_grade: >-
  {% if grade == 'easy' %}It has no trap, and a hasty first guess works.
  {% elif grade == 'medium' %}{{ 'It has a trap' if trapped else 'It takes more than an easy card' }}, but a shortcut or simple reasoning gets through.
  {% else %}Every shortcut fails at least {{ 'half' if grade == 'hard' else 'two thirds' }} of the time.{% endif %}
  The luckiest shortcut, {{ shortcut }}, works at the first try {{ percent }}% of the time.
  {% if hardest %}The hardest technique is {{ hardest.technique }} ({{ hardest.grade }}).{% else %}The techniques do not finish it.{% endif %}

# The browser edition
web_help: Try ideas in the experiment row. Then fill in the answer row and mark the damaged positions.
web_cell: "{{ row }}, position {{ position }}"
web_mark: "Position {{ position }} is damaged"
web_copy: Copy the experiment to the answer row
web_sums: The experiment’s sums
web_sum: "{sum} (gap {gap})"

web_tapping: Tap a digit to change it, or a position’s number to cross it out.
web_paper_help: Tap the experiment row’s digits until they are yours, then check it.
web_received: Received
web_experiment: Experiment
web_copy_button: Copy here
web_sum_head: Sum
web_cross_out: "Cross out position {{ position }}"
web_changed: "{value}, changed from {old}"
web_check_spoken: "Check {label}: the digits in positions {positions} add up to {sum}."
web_empty_digits: >-
  The answer row {{ 'is empty' if count == setup.length else 'lacks ' ~ (count | word) ~ (' digit' if count == 1 else ' digits') }}.
web_use_copy: “{{ say('web_copy_button') }}” fills it from your experiment.
web_marks_count: >-
  {{ 'No' if not count else count | word | capitalize }} position{{ 's are' if count > 1 else ' is' }} marked, but
  {{ setup.errors | word }} {{ 'is' if setup.errors == 1 else 'are' }} damaged.
web_changes_count: >-
  Your row changes {{ count | word if count else 'no' }} digit{{ 's' if count > 1 }}, but
  {{ setup.errors | word }} {{ 'is' if setup.errors == 1 else 'are' }} damaged.
web_failing: "{{ 'Check {checks} fails' if count == 1 else 'These checks fail: {checks}' }}."
web_marks_right: "Your marks are right: 1 point."
web_marks_wrong: "No point for the marks: the damage is at {positions}."
web_row_right: "Your row is the original: 1 point."
web_row_wrong: "No point for the row: it is wrong at {positions}."
web_row_unfinished: "No point for the row: it was not filled in."
web_digit_range: "The digits run from 0 to {most}."

# The paperback and the worksheets
book_variant: "{{ setup.length }} digits, {{ setup.errors | word }} wrong"
short_rules: >-
  <b>Mend each row of digits.</b> Exactly {{ setup.errors | word }} {{ 'is' if setup.errors == 1 else 'are' }} wrong, and all run from 0 to {{ setup.max_digit }}.
  Each lettered check adds the digits above its dots, and should make the <b>trusted sum</b> on its right. Write how far out it is: its <b>gap</b>.
  Change {{ setup.errors | word }} digit{{ 's' if setup.errors > 1 }} so that every gap is 0.{{ ' A check with no gap may still hide errors that cancel.' if setup.errors > 1 }}
technique_only_suspect: The only suspect
teach_only_suspect: If a failing check has just one position that you have not crossed out, that digit is damaged. The gap says how far it must move.
technique_last_error: The last error
teach_last_error: A lone error has nothing to cancel it. So it is in every failing check, and in no matching one.
technique_trace: Tracing an error
teach_trace: Once you know how big the errors are, each check’s gap tells you which of them it holds. Find the column whose dots agree.
technique_separate_checks: Checks with nothing in common
teach_separate_checks: Failing checks that share no suspect need an error each. If that accounts for all the errors, their gaps are the errors’ sizes.
technique_wide_gap: A wide gap
teach_wide_gap: A digit can move only so far. When a gap is too wide for fewer digits to close, that check holds every error, and all outside it is undamaged.
technique_nothing_to_cancel: Nothing to cancel
teach_nothing_to_cancel: Damage hides in a matching check only if one digit goes up while another goes down. Where that cannot be, cross out the whole check.
technique_three_gaps: Three gaps
teach_three_gaps: Two errors make at most three different gaps, one each and one together. If you see three, the one that is the sum of the others holds both errors.
technique_must_hide: Errors that must hide
teach_must_hide: >-
  Try trusting every matching check. If the positions that are left cannot explain the gaps, the errors hide in a matching check,
  and one goes up as far as the other goes down.
technique_no_cancelling: Errors that cannot cancel
teach_no_cancelling: Two errors that cancel make gaps of one size only. So if two gaps differ in size, signs aside, every matching check can be trusted.
technique_one_apart: One position apart
teach_one_apart: If two checks have the same suspects but for one, that position alone makes the difference between their gaps.
technique_same_gaps: The same gap again
teach_same_gaps: When several checks have one gap, yet no suspect is in them all, each error must make that gap by itself. So both are of that size.
technique_only_way: The only way
teach_only_way: When only damaged positions are left, list how far each digit can move, and find the one choice that closes the gaps.
technique_hidden_partner: The hidden partner
teach_hidden_partner: Errors that cancel lie in the same matching checks. Try each place for one of them, and ask whether any position could be its partner.
technique_try_places: Trying each place
teach_try_places: If you know an error’s size and it has few places, try each. One more error must then close every gap that is left, and mostly none can.
technique_try_sizes: Trying the sizes
teach_try_sizes: >-
  Two different gaps can be made in three ways: each check holds one error, or the first holds both, or the second does.
  Work out the sizes for each way, and drop those that have no place.
technique_false_lead: The false lead
teach_false_lead: A position in every failing check looks guilty. But if it is in a matching check too, it needs a partner to cancel it there. With none, it is undamaged.
technique_set_aside: Setting one aside
teach_set_aside: Suppose that a position is damaged, and look only at the checks without it. They show the other error alone. If no position fits them, you supposed wrongly.
technique_cases: Trying each digit
teach_cases: Try every other digit in one position. If one more error could never close the gaps that are left, that position is undamaged.
