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
