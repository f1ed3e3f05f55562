# Reasoning
glossary: >-
  A check’s <b>gap</b> is its trusted sum less the sum of the digits that you have now. A check <b>matches</b> if its gap is 0,
  and <b>fails</b> if not. A <b>suspect</b> is a position that is neither cleared nor repaired. Each damaged position is one <b>error</b>.
positions: "position{{ 's' if places | length > 1 }} {{ places | sort | listed }}"
checks: "check{{ 's' if checks | length > 1 }} {{ checks | map(attribute='label') | sort | listed }}"
gapped: "{{ check.label }} (gap&nbsp;{{ check.gap | signed }})"
move: "{{ 'up' if step > 0 else 'down' }} by {{ step | abs }}"
given: >-
  {% if notes.just_repaired %}Count the gaps again with {{ say('positions', places=notes.repairs | list) }} repaired: {{ word }}
  {%- elif notes.repairs %}With {{ say('positions', places=notes.repairs | list) }} repaired, {{ word }}
  {%- else %}{{ word | capitalize }}{% endif %}
errors_left: "{{ 'the ' if not notes.repairs else 'the last ' }}{{ notes.left | word }} errors"
cleared: "<b>{{ say('positions', places=clean) }} {{ 'is' if clean | length == 1 else 'are' }} undamaged</b>"
becomes: >-
  {% for position, digit in digits %}{{ ' and ' if not loop.first }}<b>position {{ position }} goes from {{ received[position] }} to {{ digit }}</b>{% endfor %}
sized: >-
  {% for step, among in errors | sort(attribute='0') %}{{ '' if loop.first else ', and ' if loop.last else ', ' }}
  {%- if among | length == 1 %}the digit in position {{ among[0] }}{% else %}one digit among {{ say('positions', places=among) }}{% endif %}
  must go {{ say('move', step=step) }}{% endfor %}
hunted: >-
  {% if hunt.inside %}in {{ say('checks', checks=hunt.inside) }}{% endif %}
  {%- if hunt.outside %}{{ ' but ' if hunt.inside }}outside {{ say('checks', checks=hunt.outside) }}{% endif %}
pinned: >-
  {% if unable %}Of {{ say('positions', places=hunt.places) }}, only {{ digits[0][0] }} can go {{ say('move', step=step) }} and stay within 0–{{ setup.max_digit }}, so
  {% else %}Only one suspect fits, so{% endif %} {{ say('becomes', digits=digits, received=received) }}.

step_only_suspect: >-
  {{ say('given', notes=notes, word='check') }} {{ check.label }} has a gap of {{ check.gap | signed }}, and its only suspect is
  position {{ digits[0][0] }}. So {{ say('becomes', digits=digits, received=received) }}.
step_last_error: >-
  {{ say('given', notes=notes, word='the') }} {{ 'last ' if notes.repairs }}error must close a gap of {{ step | signed }} in
  {{ say('checks', checks=hunt.inside) }}{% if hunt.outside %}, and stay out of matching {{ say('checks', checks=hunt.outside) }}{% endif %}.
  {{ say('pinned', hunt=hunt, unable=unable, step=step, digits=digits, received=received) }}
step_trace: >-
  Look for the digit that must go {{ say('move', step=step) }}{% if among %}, {{ 'among' if among | length > 1 else 'in' }} {{ say('positions', places=among) }}{% endif %}
  {%- if hunt.inside %}: a check without it would have a gap of {{ without_it | map('signed') | listed('or') }}, so it is in {{ say('checks', checks=hunt.inside) }}{% endif %}
  {%- if hunt.outside %}{{ ';' if hunt.inside else ':' }} a check with it would have a gap of {{ with_it | map('signed') | listed('or') }}, so it is not in
  check{{ 's' if hunt.outside | length > 1 }} {% for check in hunt.outside %}{{ say('gapped', check=check) }}
  {{- '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %}{% endif %}.
  {{ say('pinned', hunt=hunt, unable=unable, step=step, digits=digits, received=received) }}
step_separate_checks: >-
  {{ say('given', notes=notes, word='checks') }} {% for check in checks | sort(attribute='label') %}{{ say('gapped', check=check) }}
  {{- '' if loop.last else ' and ' if loop.revindex == 2 else ', ' }}{% endfor %} share no suspect, so each holds one of
  {{ say('errors_left', notes=notes) }}. So {{ say('sized', errors=errors) }}{% if clean %}; {{ say('cleared', clean=clean) }}{% endif %}.
step_wide_gap: >-
  {{ say('given', notes=notes, word='check') }} {{ check.label }} has a gap of {{ check.gap | signed }}, but no
  {{ 'single suspect' if notes.left == 2 else 'two suspects' }} in it can go {{ 'up' if check.gap > 0 else 'down' }} by more than
  {{ most }}{{ ' in all' if notes.left > 2 }}. So it holds {{ 'both' if notes.left == 2 else 'all three' }} errors, and {{ say('cleared', clean=clean) }}.
step_nothing_to_cancel: >-
  {{ say('given', notes=notes, word='check') }} {{ check.label }} matches, and nothing in it can cancel, because
  {% if why == 'one_suspect' %}it has only one suspect{% elif why == 'one_error' %}only one error is left to find
  {%- else %}all its suspects can only go {{ 'up' if up else 'down' }}{% endif %}. So {{ say('cleared', clean=clean) }}.
step_only_way: >-
  {{ say('given', notes=notes, word='the') }} only suspect{{ 's' if choices | length > 1 }} left must be damaged:
  {% for position, steps in choices %}{{ '; ' if not loop.first }}position {{ position }} can move by {{ steps | map('signed') | listed('or') }}{% endfor %}.
  {% if checks %}Just one choice makes check {{ checks[0].label }}’s gap of {{ checks[0].gap | signed }}, so{% else %}So{% endif %}
  {{ say('becomes', digits=digits, received=received) }}.
step_no_cancelling: >-
  {{ say('given', notes=notes, word='two') }} errors that cancel would make gaps of one size only, but checks
  {{ say('gapped', check=checks[0]) }} and {{ say('gapped', check=checks[1]) }} differ in size. So nothing hides in matching
  {{ say('checks', checks=quiet) }}, and {{ say('cleared', clean=clean) }}.
step_unequal_gaps: >-
  {{ say('given', notes=notes, word='one') }} error alone cannot give failing checks {{ say('gapped', check=checks[0]) }} and
  {{ say('gapped', check=checks[1]) }} different gaps. So they hold both errors between them, and {{ say('cleared', clean=clean) }}.
step_one_apart: >-
  {{ say('given', notes=notes, word='check') }} {{ say('gapped', check=large) }} has the same suspects as check {{ say('gapped', check=small) }},
  plus position {{ position }}. {% if clean %}Their gaps are equal, so {{ say('cleared', clean=clean) }}
  {%- else %}Only that position can make the difference of {{ (large.gap - small.gap) | signed }}, so {{ say('becomes', digits=digits, received=received) }}{% endif %}.
step_three_gaps: >-
  {{ say('given', notes=notes, word='two') }} errors can make three gaps, one each and one together, so checks
  {{ say('gapped', check=alone[0]) }} and {{ say('gapped', check=alone[1]) }} hold one each, and {{ say('gapped', check=both) }} holds both.
  So {{ say('sized', errors=errors) }}.
step_no_partner: >-
  {{ say('given', notes=notes, word='an') }} error can hide in matching {{ say('checks', checks=quiet) }} only with a partner that cancels it, which must be in
  exactly the same matching checks. No suspect can partner {% for position in clean %}{{ 'position' if loop.first }} {{ position }}
  (in&nbsp;{% for check in quiet if position in check.suspects %}{{ ',&nbsp;' | safe if not loop.first }}{{ check.label }}{% endfor %})
  {{- '' if loop.last else ' or' if loop.revindex == 2 else ',' }}{% endfor %}, so {{ say('cleared', clean=clean) }}.
step_set_aside: >-
  {{ say('given', notes=notes, word='if') }} position {{ clean[0] }} were damaged, the checks without it would show the other error alone, which would have to be
  {{ say('hunted', hunt=hunt) }}. No other suspect is placed like that, so {{ say('cleared', clean=clean) }}.
step_cases: >-
  {{ say('given', notes=notes, word='try') }} each other digit in position {{ clean[0] }}, leaving one error to close every gap.
  {% for branch in branches %}{{ 'With' if loop.first else 'with' }} digit {{ branch.digit }},
  {% if branch.unequal %}checks {{ say('gapped', check=branch.unequal[0]) }} and {{ say('gapped', check=branch.unequal[1]) }} differ;
  {% elif branch.hunt.places %}it would be {{ say('hunted', hunt=branch.hunt) }}, but {{ say('positions', places=branch.hunt.places) }}
  cannot go {{ say('move', step=branch.hunt.inside[0].gap) }};
  {% else %}it would be {{ say('hunted', hunt=branch.hunt) }}, and no suspect is;{% endif %}
  {% endfor %}so {{ say('cleared', clean=clean) }}.

# Hints. One gives an idea, and then its result if that leaves the damaged positions open.
hint_look: "Work out the gap of every check. Then look closely at check{{ 's' if labels | length > 1 }} {{ labels | listed }}."
hint_step: >-
  {% if notes.repairs %}After your first repair, count the gaps again.{% elif notes.clean %}Go on with the suspects that are left.{% endif %}
  {{ say('idea_' ~ technique, labels=labels, notes=notes) }}
  {% if tell %}You should find that {{ say('result', digits=digits, errors=errors, clean=clean) }}.{% endif %}
hint_result: "Follow the idea of your last hint, and you should find that {{ say('result', digits=digits, errors=errors, clean=clean) }}."
hint_part: >-
  {% if clean %}Among other things, your last hint shows that {{ say('result', digits=[], errors=[], clean=clean) }}.{% endif %}
  Cross off each position that you clear, then look for a failing check with one suspect left.
result: >-
  {% if digits %}{{ say('positions', places=digits | map('first') | list) }} {{ 'is' if digits | length == 1 else 'are' }} damaged
  {%- elif errors %}{{ say('sized', errors=errors) }}
  {%- else %}{{ say('positions', places=clean) }} {{ 'is' if clean | length == 1 else 'are' }} undamaged{% endif %}
idea_only_suspect: "Check {{ labels[0] }} fails, and is down to one suspect."
idea_last_error: "One error is left to find, so it cannot cancel. It is in every failing check, and in no matching one."
idea_trace: >-
  Once you know how big the errors are, a check’s gap tells you which of them it holds.
  {% if labels %}Try that on check{{ 's' if labels | length > 1 }} {{ labels | listed }}.{% else %}See which digit has room to move that far.{% endif %}
idea_separate_checks: "Checks {{ labels | listed }} fail and share no suspect, so each holds one error."
idea_wide_gap: "The gap in check {{ labels[0] }} is so wide that it takes every error that is left."
idea_nothing_to_cancel: "Check {{ labels[0] }} matches, and nothing in it can cancel."
idea_only_way: "When only damaged positions are left, list how far each digit can move."
idea_no_cancelling: "Errors that cancel make gaps of one size only. These gaps differ in size, so the matching checks can be trusted."
idea_unequal_gaps: "Checks {{ labels | listed }} both fail, with different gaps, so between them they hold both errors."
idea_one_apart: "Checks {{ labels | listed }} differ by just one suspect. Compare their gaps."
idea_three_gaps: "The gaps of checks {{ labels | listed }} are all different: one of them is the other two added together."
idea_no_partner: "A matching check holds both errors or neither. Which positions always come together in the matching checks?"
idea_set_aside: "Suppose that one suspect is damaged. The checks without it must then be explained by one other position."
idea_cases: "Choose a suspect and try each other digit in it. One more error must then close every gap that is left."
hint_general_1: Work out the gap of every check. Start with the failing check that has the fewest positions.
hint_general_2: Compare checks that share most of their positions. Only the other positions can make their gaps differ.
hint_general_3: Choose a suspect from a failing check, try a new digit there, and count the gaps again.
