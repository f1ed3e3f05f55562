title: Lantern Square
kind: Fill a grid by deduction
hook: Sixteen lanterns, and no two alike in any line.
scoring: <b>Score</b> 2 for the whole grid, and 0 for anything else.
reminder_goal: <b>Fill the grid</b> so that no row or column repeats a digit.
reminder_commit: <b>Agree</b> on the grid before you open the answer.
what_sheets: Score sheet
grid_spoken: "Row by row: {{ signs | join(', ') }}."
