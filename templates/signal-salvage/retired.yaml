# Phrases that are no longer printed. A project may still have them, and its own templates may still say them.
check_caption:
  successor: lesson_gap
  text: >-
    The circles name positions; do not add them. In this made-up check, the received digits in positions
    {{ check.positions | listed }} make {{ terms | join(' + ') }} = {{ terms | sum }}. The trusted sum is {{ check.sum }}, so the gap is {{ (check.sum - terms | sum) | signed }}.
sheet_position: {successor: sheet_suspects, text: Position}
sheet_check: {successor: sheet_card_here, text: Check}
sheet_trusted: {successor: card_sum, text: Trusted sum}
step_unequal_gaps:
  successor: step_try_sizes
  text: >-
    {{ say('given', notes=notes, word='one') }} error alone cannot give failing checks {{ say('gapped', check=checks[0]) }} and
    {{ say('gapped', check=checks[1]) }} different gaps. So they hold both errors between them, and {{ say('cleared', clean=clean) }}.
step_no_partner:
  successor: step_hidden_partner
  text: >-
    {{ say('given', notes=notes, word='an') }} error can hide in matching {{ say('checks', checks=quiet) }} only with a partner that cancels it, which must be in
    exactly the same matching checks. No suspect can partner {% for position in clean %}{{ 'position' if loop.first }} {{ position }}
    (in&nbsp;{% for check in quiet if position in check.suspects %}{{ ',&nbsp;' | safe if not loop.first }}{{ check.label }}{% endfor %})
    {{- '' if loop.last else ' or' if loop.revindex == 2 else ',' }}{% endfor %}, so {{ say('cleared', clean=clean) }}.
idea_unequal_gaps:
  successor: idea_try_sizes
  text: "Checks {{ labels | listed }} both fail, with different gaps, so between them they hold both errors."
idea_no_partner:
  successor: step_hidden_partner
  text: "A matching check holds both errors or neither. Which positions always come together in the matching checks?"
hint_result:
  successor: hint_repair
  text: "Follow the idea of your last hint, and you should find that {{ say('result', digits=digits, errors=errors, clean=clean) }}."
hint_part:
  successor: hint_repair
  text: >-
    {% if clean %}Among other things, your last hint shows that {{ say('result', digits=[], errors=[], clean=clean) }}.{% endif %}
    Cross off each position that you clear, then look for a failing check with one suspect left.
hint_general_3:
  successor: hint_repair
  text: Choose a suspect from a failing check, try a new digit there, and count the gaps again.
result:
  successor: hint_repair
  text: >-
    {% if digits %}{{ say('positions', places=digits | map('first') | list) }} {{ 'is' if digits | length == 1 else 'are' }} damaged
    {%- elif errors %}{{ say('sized', errors=errors) }}
    {%- else %}{{ say('positions', places=clean) }} {{ 'is' if clean | length == 1 else 'are' }} undamaged{% endif %}
idea_only_way:
  successor: step_only_way
  text: "When only damaged positions are left, list how far each digit can move."
idea_trace:
  successor: step_trace
  text: >-
    Once you know how big the errors are, a check’s gap tells you which of them it holds.
    {% if labels %}Try that on check{{ 's' if labels | length > 1 }} {{ labels | listed }}.{% else %}See which digit has room to move that far.{% endif %}
step_turn:
  successor: step_proof
  text: >-
    {{ say('idea_' ~ idea.facts.technique, labels=idea.facts.labels, notes=idea.facts.notes) }} That leaves one suspect in check {{ say('gapped', check=check) }}.
    So {{ say('becomes', digits=digits, received=received) }}.
