# The browser edition. What stands in single braces, such as {code}, is filled in during play.
web_paper: With paper
web_paper_lead: >-
  Playing with printed cards? Pick yours, to take its hints, check a row or uncover its answer. Nothing here is scored.
web_paper_seal: Its seal should be the one at the foot of your card.
web_other_seal: >-
  Your card has the seal {theirs}, but this one has {ours}. The clues differ, so these hints and this answer may not fit yours.
web_no_card: "This edition has no card {code}."
web_unsaved: <b>This browser is not saving your progress.</b> It lasts only while this page stays open.
web_play_card: "Play {code}"
web_resume_card: "Go on with {code}"
web_begun: Set aside
web_scored: "{{ count }} point{{ 's' if count != 1 }}"
web_end: End this sitting
web_end_confirm: End this sitting now? Its points are kept, and so is your work on every card.
web_end_yes: Yes, end it
web_earlier: Earlier sittings
web_earlier_total: "{points} of {most}: {codes}"
web_story: The story, and how to play
web_undo: Undo
web_reset: Reset
web_hint_button: Hint
web_lock_button: Lock
web_lock_anyway: You may still lock it, but it cannot be changed afterwards.
web_check: Check
web_right: That is the solution.
web_wrong: Not there yet.
web_uncover: Answer
web_uncover_confirm: Is everyone agreed? This shows the answer and the ending.
web_uncover_yes: Yes, show it
web_see_answer: See the answer
web_replay: Play it again
web_cover: Cover it
web_practice_points: "This would score {points} of 2. Practice does not count."
