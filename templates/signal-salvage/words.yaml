title: Signal Salvage
kind: Correct a message by deduction
hook: Static has damaged the digits, but every sum came through untouched.
card_received: "Received: exactly {{ setup.errors | word }} {{ 'is' if setup.errors == 1 else 'are' }} wrong"
card_sum: trusted sum
card_digits: "digits 0–{{ setup.max_digit }}"
received_spoken: "Received, from position 1: {{ row | join(', ') }}."
row_spoken: "The original row, from position 1: {{ row | join(', ') }}."
check_spoken: >-
  Check {{ label }}: {{ say('positions', places=check.positions) }}
  {{ 'holds' if check.positions | length == 1 else 'add up to' }} {{ check.sum }}.
reminder_goal: >-
  <b>Change exactly {{ setup.errors | word }} digit{{ 's' if setup.errors > 1 }}</b> so that every check adds up.
  {{ 'A check that matches may still hide damage.' if setup.errors > 1 }}
reminder_commit: <b>Submit</b> your marks and your row before you open the answer.

# Scoring: points, then what earns them.
score_marks: "marking exactly the {{ ['damaged position', 'damaged pair of positions', 'three damaged positions'][setup.errors - 1] }}"
score_row: writing the exact original row
scoring: >-
  <b>Score</b> 1 for marking exactly the damaged position{{ 's' if setup.errors > 1 }} and, separately, 1 for the exact row.

# The repair sheet
what_sheets: Repair sheet
sheet_position: Position
sheet_experiment: Experiment row
sheet_answer: Answer row
sheet_marks: "Damaged (mark {{ setup.errors | word }})"
sheet_rows_spoken: >-
  For positions 1 to {{ setup.length }}: an experiment row, an answer row, and a row of marks for the damaged positions.
sheet_check: Check
sheet_trusted: Trusted sum
sheet_received: Received sum
sheet_gap: Gap (trusted − received)
sheet_ours: Experiment’s sum
sheet_sums_spoken: >-
  For checks {{ setup.labels | listed }}: boxes for the trusted sum, the received sum, the gap and the experiment’s sum.

# Pictures
check_caption: >-
  The circles name positions; do not add them. In this made-up check, the received digits in positions
  {{ check.positions | listed }} make {{ terms | join(' + ') }} = {{ terms | sum }}. The trusted sum is {{ check.sum }}, so the gap is {{ (check.sum - terms | sum) | signed }}.
repair: "Position&nbsp;{{ position }}:&nbsp;{{ old }}&nbsp;becomes&nbsp;<b>{{ new }}</b>."
added: "<b>{{ label }}</b>&nbsp; {{ terms | join(' + ') }} = <b>{{ total }}</b>"
picture_spoken: >-
  {{ say('received_spoken', row=puzzle.received) }} {{ say('row_spoken', row=row) }}
  {% for check in puzzle.checks %}Check {{ setup.labels[loop.index0] }}: {{ check.terms(row) | join(' plus ') }} makes {{ check.sum }}. {% endfor %}
steps_key: A tick is cleared, a ? is a suspect, and a boxed digit is a repair.
notes_spoken: "{{ 'Suspects left: ' ~ suspects | listed if suspects else 'No suspect is left' }}."

# The browser edition
web_help: Try ideas in the experiment row. Then fill in the answer row and mark the damaged positions.
web_cell: "{{ row }}, position {{ position }}"
web_mark: "Position {{ position }} is damaged"
web_copy: Copy the experiment to the answer row
web_sums: The experiment’s sums
web_sum: "{sum} (gap {gap})"
