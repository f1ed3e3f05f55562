# Every phrase that the games share. Each is a Jinja template, in which <b> and <i> are the only tags.
# A project's own templates/words.yaml needs only the phrases that it changes.

language: en
# Put commas between them if one has two words.
numbers: zero one two three four five six seven eight nine ten eleven twelve
list_and: "{{ first }} and {{ last }}"
list_or: "{{ first }} or {{ last }}"
all: "{{ 'both' if count == 2 else 'all ' ~ count | word }}"
page_span: "{% if first == last %}page {{ first }}{% else %}pages {{ first }}–{{ last }}{% endif %}"

# Page furniture
series_volume: "{{ 'Volume ' if series.volume.isdigit() }}{{ series.volume }}"
full_title: "{{ say('title') }}{{ ', ' ~ say('series_volume') if series.volume }}"
footer: "{{ say('full_title') }} · {{ what }} · version {{ series.version }} · page {{ page }} of {{ pages }}"
ruler: 50 mm at 100%
document_title: "{{ say('full_title') }}: {{ what }}"
volume: "{{ what }}, part {{ number }} of {{ volumes }}"
codes: "{% if first == last %}{{ first }}{% else %}{{ first }} to {{ last }}{% endif %}"
what_kit: Game kit
what_sitting: First evening
what_key: Answer key
what_rules: Rules
what_pieces: Board and tokens
what_cards: Cards
what_folded: Fold, glue, cut
what_backs: Card backs
what_answers: Answer guide
what_hints: Hints
what_kit_booklet: Rules and challenges
what_answers_booklet: Answer booklet
what_calibration: Two-sided test
what_notes: Notes

# The top of the rules. `cards` is how many a sitting has, where that may be fewer than three.
players: 2–6 players
players_note: all on one team, with no host
time: "{{ ['7–12', '15–25', '20–35'][(cards | default(3)) - 1] }} minutes"
time_note: "for {{ cards | default(3) | word }} card{{ 's' if cards | default(3) > 1 }} (an estimate)"
challenges: "{{ count }} challenge{{ 's' if count != 1 }}"
challenges_note: "{{ 'each ' if cards | default(3) > 1 }}with exactly one solution"

# The end of the rules
companion: <b>No need to print hints or answers.</b> Scan this with a phone, pick your card, and take its hints or check your answer.
companion_spoken: A QR code for the address beside it.
credits_title: Credits
licence_title: Licence

# Cards
grade_easy: Easy
grade_medium: Medium
grade_hard: Hard
grade_expert: Expert
grade_practice: Practice
card_foot: "{{ say('full_title') }} · {{ series.version }}"
seal: seal
reminder_title: At the table
reminder_turn: <b>Take turns clockwise.</b> You may pass, and anyone may help.
reminder_hints: <b>Stuck?</b> Hints are free. Read one aloud when you all agree.
duplex_note: "Cards, flip on {{ say('edge_' ~ flip) }} edge"
edge_long: long
edge_short: short

# The score record
card_blank: Card
score_title: Score record
score_card: "{{ ['First', 'Second', 'Third'][number - 1] }} card"
score_points: Points (0–2)
score_total: "Total (0–{{ 2 * cards | default(3) }})"

sheet_worked: Filled in, as an example

# The finale. Its steps are given a card's `code`, the `count` of symbols to read, whether they are `cells`, and one `run` with its `letter`.
what_finale: Finale
finale_story: A message is hidden in the answers. Each one that you find gives a little of it away.
finale_step_1: <b>After each {{ 'puzzle' if cells else 'card' }},</b> find the boxes headed {{ code }}, or whichever it was. Keep this sheet from one evening to the next.
finale_step_2: >-
  <b>Copy from your answer</b> what stands {{ 'in the ' ~ count | word ~ ' cells' if cells else 'at the ' ~ count | word ~ ' positions' }} shown,
  into the tinted box.
finale_step_3: <b>Look that up</b> in the table, and write its letter underneath. So {{ run }} would give&nbsp;{{ letter }}.
finale_step_4: <b>Read the message.</b> It earns no points. In the answer guide, “{{ say('what_finale') }}” is a hint. Open “{{ say('finale_answer_tab') }}” last.
finale_table: The table of letters
finale_read_spoken: "One letter: from {{ code }}, {{ 'cells' if cells else 'positions' }} {{ positions | listed }}."
finale_table_spoken: "{% for run, letter in entries %}{{ run | join(' ') }} gives {{ letter }}. {% endfor %}"
finale_hint: The message begins with {{ letter }}. If a word looks wrong, check the answers that its letters come from.
finale_hint_tab: Hint
finale_answer_tab: The end
finale_turn_over: <b>Stop here</b> if you only wanted the hint. The message is overleaf.

# The picture of the table
table_guide: Answers, shut

# The answer key
key_lead: <b>For a teacher or a host.</b> This page shows every answer, so keep it from the players.

# The answer guide
guide_lead: >-
  <b>{{ 'This page' if pages == 1 else 'The first ' ~ pages | word ~ ' pages' }} and the last are safe; the sheets between show answers.</b>
  Print on one side. If your printer turns pages out face up, look away until it stops.
  Keep the pile face down, and take one sheet at a time through these five steps.
guide_first: >-
  <b>A first evening</b> ({{ codes | listed }}) needs only {{ pages | span }}{{ ', the sheet next to this one' if pages == [2] }}.
guide_step_1: >-
  <b>Find the codes.</b> With the sheet face down, lift a long edge by a finger’s width.
  One edge shows card codes, and the other is blank.
guide_step_2: >-
  <b>Curl the blank edge under</b> (seen here from the side), until it lies below the edge with the codes.
  The print is now inside.
guide_step_3: >-
  <b>Turn it over and crease.</b> Slide the upper layer back to the solid line beside the codes,
  then run a thumb down the fold.
guide_step_4: <b>Cut the slips apart</b> at the dashed lines, straight across through both layers.
guide_step_5: <b>Fold each slip in half backwards,</b> so that its code still shows. Now it cannot fall open.
guide_too_far: Too far! Slide back to the line.
guide_use: >-
  <b>In play,</b> open a slip only after you have committed to that card. If its <b>seal</b> is not the one at
  the foot of the card, the slip is from another printing.
guide_print: Print at 100%. Black and white is fine. The first and last pages need no folding.
guide_end: The end of the answer guide
guide_end_text: >-
  <b>The sheets next to this one show answers.</b> If this page is on top, turn the whole pile over
  without leafing through it, and slide out the first page. It tells you how to fold the slips.
guide_contents: Cards, their seals and their slips
guide_seal: "{{ code }}: {{ seal }}, page {{ page }}"
slip_part: "{{ number }} of {{ parts }}"
slip_key: "<b>The key step.</b> {{ step }}"
needs_trial: >-
  {{ 'From here on' if steps else 'For this puzzle' }} there is no short argument: the rest needs trial.
  Test one candidate at a time against every clue.

# Booklets
booklet_flip: >-
  <b>To make this booklet,</b> print on both sides at 100%, and flip on the <b>{{ say('edge_' ~ flip) }} edge</b>.
  Stack the sheets so that the page numbers run in order, fold them in half, and staple twice through the fold.
booklet_beside: >-
  <b>Beside it,</b> print {{ beside | span }} of the game kit, and the answers.
booklet_rules_elsewhere: The rules are in part 1.
booklet_warning: >-
  <b>The answers are inside.</b> If this booklet is not yet made up, someone who will not play should print and assemble it.
booklet_help_title: Using this booklet
booklet_help_1: Commit to your answer first. Open only the card that you have just played.
booklet_help_2: >-
  Put your thumb on the tab with the card’s code, and lift all the pages above it together.
booklet_help_3: >-
  Compare the seal on the page with the one at the foot of the card. If they differ, the page belongs
  to another printing of the card.
booklet_help_4: Score, then read the reasoning if you like. Shut the booklet before the next card.
booklet_tabs_title: Cutting the tabs
booklet_tabs: >-
  If there are no tabs yet, this is a job for someone who will not play.
  After stapling, take one leaf at a time. On each
  right-hand page, cut along the dashed line and throw away the edge strip below the tab. On the cover
  and on this page, the whole strip goes. The codes then show as a staircase down the edge.
booklet_reasoning: How to get there
booklet_glossary: Words in the reasoning
booklet_turn_over: The reasoning goes on overleaf.
booklet_the_card: "{{ code }}: the card"
booklet_end: That was the last answer in this booklet.

# Hints
hints_lead: >-
  Hints are optional and cost no points. When the whole table agrees, look up your card below, turn to
  that number, and read that one hint aloud. Then close these pages and try again.
hints_order: >-
  The first hint says where to look, the second gives the idea or warns of a dead end, and the third gives away part of the answer.
  The hints of all cards are shuffled together and name no card, so one seen by accident tells you little.
hints_index: Which hint to read
hints_card: Card
hints_column: "{{ ['First', 'Second', 'Third'][number - 1] }} hint"
hints_index_spoken: "Card {{ code }}: hints {{ numbers | listed }}."
hints_range: "Hints {{ first }} to {{ last }}"
hints_range_one: "Hint {{ first }}"
hints_end: The end of the hints
hints_end_text: >-
  <b>The sheets next to this one show hints.</b> Keep this page at the back and the index at the front.

# The two-sided test
calibration_title: Line up your card backs
calibration_1: >-
  Print both pages on one sheet at 100%, and flip on the <b>{{ say('edge_' ~ flip) }} edge</b>.
  Use the printer and the tray that you will use for the cards.
calibration_2: Hold the sheet up to a light with the scales facing you, upright. This side’s cross shows through.
calibration_3: Read where its upright line meets scale X, and where its level line meets scale Y.
calibration_4: >-
  Build the cards again with both numbers. If X reads 2 and Y reads −1.5, that is <b>--offset 2,-1.5</b>
calibration_back: Read the scales from this side. They are in millimetres.
calibration_applied: "These scales are moved by --offset {{ x }},{{ y }}. If it is right, both read 0."
calibration_x: X
calibration_y: Y

# The first page of the players' archive
what_readme: Which file do I print?
readme_lead: >-
  Open the folder for your paper, <b>a4</b> or <b>letter</b>. Print at 100% (“actual size”), never
  “fit to page”. The first file below is enough for an evening.
readme_sitting: <b>Print this first.</b> A first evening, with short rules, the pieces and three cards. One-sided.
readme_kit: The whole game, with the full rules and every card. One-sided.
readme_key: For a teacher or a host. Every answer, uncovered.
readme_answers: >-
  Answers and endings, one-sided. Look away while it prints, and read only its first page.
readme_hints: Optional. Three hints for each card. Its first and last pages are safe to see.
readme_editions: The files above in black outline, or with all text at 16 pt or more.
readme_booklets: Books to fold and staple. Two-sided; flip on the short edge. Have a non-player assemble the answers.
readme_decks: Cards with backs. Duplex is two-sided (flip on the long edge); fold is for one-sided printers.
readme_web: >-
  No printer? Open this in a browser. It works offline and keeps its answers covered. An iPhone opens such a
  file with scripts off: to play on one, put the file on any web host and open it from there.
spoilers_folder: SPOILERS-answers-and-hints
readme_file: 00-READ-ME-FIRST
readme_spoilers: >-
  Files with hints or answers are in the folder <b>{{ folder }}</b>. Do not browse it with previews on.
readme_shop: >-
  About the files. Those with “press” in their names are in CMYK, with 3.175 mm of bleed and a trim box. The other PDFs are in RGB and need no bleed. For a service that takes
  pictures in place of the cards’ PDF, the PNG files are the cards’ faces in sRGB at 300 dpi, with bleed.
readme_shop_size: "{{ file }}: cards of {{ width }} × {{ height }} mm, once trimmed."
licence_file: LICENCE
what_contact: Contact sheet

# The rules of a game that a print shop makes
what_rules_and_sheets: Rules and sheets
box_title: In the box
box_pieces: sheets to write on
box_contents: >-
  {{ count }} card{{ 's' if count != 1 }}; {{ say('box_pieces') ~ ';' if say('box_pieces') }}
  {{ 'the finale’s sheet, on which the answers spell out a message;' if finale }} {{ 'the hints;' if hints }} and the
  answer guide, which is a booklet with a tab for each card. Keep that shut until you have finished a card.

# The print shop's parts list. A part's name and its finishing are given the `count` of cards and its `pages`.
parts_lead: >-
  PARTS LIST, for one game. Print everything at 100%. Page numbers are those of the PDF. Where a part has files in both
  a4 and letter, print those for one paper only. The files in {{ folder }} show the answers: if your customer will play,
  do not send them as proofs.
parts_file: "File:&nbsp;{{ file }}, {{ pages | span }}"
parts_copies: "Copies: {{ copies }}{{ ' (one for each evening of three cards)' if part == 'sheets' }}"
parts_mm: "{{ width }} × {{ height }} mm"
parts_size: >-
  Finished size: {% for paper, size in sizes.items() %}{{ size }}{{ ' (' ~ say('paper_' ~ paper) ~ ')' if paper }}{{ ' or ' if not loop.last }}{% endfor %}
parts_printing: >-
  Printing: {{ 'two-sided' if sides == 2 else 'one-sided' }}{{ ', flipped on the ' ~ say('edge_' ~ flip) ~ ' edge' if flip }};
  {{ 'colour' if colour else 'black is enough' }}
parts_stock: "Suggested stock: {{ stock }}"
parts_finishing: "Finishing: {{ finishing }}"
parts_cards: "Cards ({{ count }})"
parts_cards_stock: matt card, 300 to 350 g/m²
parts_cards_finishing: Each odd page is a front, and the next is its back. Cut to the trim box. Corners may be rounded to 3 mm.
parts_board: Board
parts_board_stock: uncoated card that takes pencil, 300 g/m² or more
parts_board_finishing: >-
  Cut to the trim box.{{ ' Cut the second piece along its dashed line, and tape it to the first so that the boxes run on.' if pages > 1 }}
parts_tokens: Tokens (the size is that of each)
parts_tokens_stock: the thickest card that you can cut, or paper mounted on 1.5 mm board
parts_tokens_finishing: Cut apart along the dashed lines, and bag them.
parts_rules: Rules
parts_rules_stock: matt paper, 120 to 150 g/m²
parts_rules_finishing: "{{ 'Staple at the top left corner.' if pages > 2 else 'None.' }}"
parts_sheets: "{{ say('what_sheets') }}"
parts_sheets_stock: uncoated paper that takes pencil, 80 to 100 g/m²
parts_sheets_finishing: None. Leave them loose.
parts_spare: "{{ say('what_sheets') }} to use again (optional)"
parts_spare_stock: card, 300 g/m²
parts_spare_finishing: Cut to the trim box, and laminate for a dry-wipe pen.
parts_finale: "{{ say('what_finale') }}"
parts_finale_stock: uncoated paper that takes pencil, 120 g/m² or more
parts_finale_finishing: None.
parts_answers: "{{ say('what_answers_booklet') }}"
parts_answers_stock: opaque paper, 120 g/m², so that no answer shows through
parts_answers_finishing: >-
  Each file is one booklet, already imposed. Nest its sheets, fold them in half, and staple twice through the fold. Then cut
  each leaf along its dashed line, which leaves a staircase of tabs.
parts_hints: "{{ say('what_hints') }}"
parts_hints_stock: opaque paper, 100 g/m² or more
parts_hints_finishing: Staple at the top left corner, in order. The first and last pages cover the hints.
parts_packing: Pack the rules on top, and the answers at the bottom, shut. There is no artwork for a box.
paper_a4: A4
paper_letter: US Letter

# The shop's listing, which describes the players' archive. Its phrases are given `pack`, `count`, `cards` (of a sitting),
# `grades`, `papers` and `editions`, and whether there is a `practice` card, a `finale`, `hints`, the `web` page,
# and a card that needs `trial`.
listing_file: 00-LISTING
listing_title: TITLE
listing_description: DESCRIPTION
listing_included: WHAT IS INCLUDED
listing_pages: PAGES IN EACH PDF
listing_players: PLAYERS AND TIME
listing_name: >-
  {{ say('full_title') }}{{ ': ' ~ pack if pack }}, a printable puzzle game{{ ' with ' ~ say('challenges', count=count) if count }} (PDF)
listing_pitch: "{{ say('hook') }}"
listing_play: >-
  {{ say('full_title') }} is a game in the {{ series.name }} series. {{ say('kind') }}: everyone is on one team, and nobody
  has to host. A computer has checked that every card has exactly one solution.
listing_needs: pencils and scissors
listing_download: This is a digital download, and nothing is sent by post. You need a printer, {{ say('listing_needs') }}.
listing_cards: >-
  {% if count %}{{ say('challenges', count=count) }}{% for grade, many in grades.items() %}{{ ': ' if loop.first else ', ' }}{{ many }}
  {{ say('grade_' ~ grade) | lower }}{% endfor %}{{ '; and one more for practice' if practice }}{% else %}One card, for practice{% endif %}
listing_rules: "The rules{{ ', with a worked example' if practice }}"
listing_pieces: "{{ say('box_pieces')[:1] | upper }}{{ say('box_pieces')[1:] }}"
listing_answers: "{{ 'Hints, and every' if hints else 'Every' }} answer, in files of their own so that you see none by accident"
listing_finale: "{{ 'A finale: the answers spell out a hidden message' if finale }}"
listing_web: "{{ 'A browser edition, to play on a computer with no printing and no internet' if web }}"
listing_editions: >-
  {% if editions %}The main files also in {{ editions | map('replace', '-', ' ') | listed }}{% endif %}
listing_papers: "{% if papers %}PDF files for {{ papers | listed }} paper{% endif %}"
listing_page_count: >-
  {{ what }}: {% set counts = pages.values() | unique | list %}
  {% if counts[1:] %}{% for paper, many in pages.items() %}{{ many }} page{{ 's' if many != 1 }} on {{ paper }}{{ ', ' if not loop.last }}{% endfor %}
  {%- else %}{{ counts[0] }} page{{ 's' if counts[0] != 1 }}{% endif %}
listing_low_ink: Low-ink files, in all
listing_large_print: Large-print files, in all
listing_facts: "{{ say('players') }}, {{ say('players_note') }}. {{ say('time', cards=cards) }} {{ say('time_note', cards=cards) }}."
listing_estimates: "Grades are estimates. {{ series.playtested or 'This edition has not been playtested.' }}"
what_cards_duplex: Two-sided cards
what_cards_fold: Cards with backs to fold

# What stands for a publisher's pictures when a page is read aloud, unless the theme gives their `spoken`.
logo_spoken: "Logo of {{ series.publisher or series.name }}."
cover_spoken: "Cover picture of {{ say('title') }}."
back_spoken: "Card back of {{ say('title') }}."
card_picture_spoken: "A picture{{ ': ' ~ name if name }}."

# The corrections that `revel diff --errata` writes
what_erratum: Corrections
erratum_lead: >-
  These pages bring an older printing up to date. Print them on one side, at 100%.
  <b>The list, the cards and the last page are safe to see; the sheets between show answers or hints.</b>
  If your printer turns pages out face up, look away until it stops.
erratum_nothing: No card needs replacing.
erratum_list: What to replace
erratum_added: <b>New.</b> Add it to your game.
erratum_removed: <b>Withdrawn.</b> Throw away the card and its slip.
erratum_card: Replace the <b>card</b>.
erratum_answer: Replace its <b>answer slip</b>.
erratum_hint_slips: For its <b>hints</b>, open the new slips one at a time, in order. Do not use the old hint pages.
erratum_finale: >-
  <b>The finale has changed.</b> Print its sheet again, from the end of the new kit; and the slips marked
  “{{ say('what_finale') }}” and “{{ say('finale_answer_tab') }}”, from the new guide.
erratum_folding: Folding the new slips
erratum_end: The end of the corrections
erratum_end_text: >-
  <b>The sheets next to this one may show answers or hints.</b> If this page is on top, turn the whole pile
  over without leafing through it, and start with the first page.

# The paperback. Phrases about the whole of it are given `games` (their titles), `count`, `grades` and `hints`.
book_title: "{{ games[0] if games | length == 1 else series.name }}"
book_full_title: "{{ say('book_title', games=games) }}{{ ', ' ~ say('series_volume') if series.volume }}"
book_count: "{{ count }} puzzle{{ 's' if count != 1 }}"
book_range: >-
  {% if grades | length > 1 %}from {{ say('grade_' ~ grades[0]) | lower }} to {{ say('grade_' ~ grades[-1]) | lower }}{% endif %}
book_subtitle: "{{ say('book_count', count=count) }} to solve with a pencil{{ ', ' ~ say('book_range', grades=grades) if grades | length > 1 }}"
book_chapter: "{% if say('title') | lower in pack | lower %}{{ pack }}{% else %}{{ say('title') }}{{ ': ' ~ pack if pack }}{% endif %}"
book_variant: A variant
book_edition: "<b>{{ title }}</b>, version {{ series.version }}"
book_by: By {{ series.author }}
book_copyright: "{{ 'Copyright © ' ~ (series.author or series.publisher) if series.author or series.publisher }}"
book_isbn: ISBN {{ series.isbn }}
book_proof: A computer has checked that every puzzle in this book has exactly one solution.
book_contents: Contents
book_introduction: Introduction
book_using: Using this book
book_using_start: >-
  <b>Start with the rules.</b> {{ 'They come' if games | length == 1 else 'Those of each kind of puzzle come' }} first,
  with an example that is worked through for you.
book_using_work: >-
  <b>Write on the page.</b> A pencil and an eraser are all that you need. Every puzzle has exactly one solution,
  which you can check against its clues yourself.
book_using_grades: >-
  <b>The puzzles rise.</b> One to four dots show each one’s grade, from easy to expert. Grades are a computer
  solver’s estimates, so trust your own sense of what is hard.
book_using_lessons: >-
  <b>Lessons come as you need them.</b> Before the first puzzle that calls for a new technique, a short lesson
  shows it at work.
book_rules: How to solve them
book_run: >-
  {{ say('grade_' ~ grade) ~ ': puzzle' if grade else 'Puzzle' }}{% if first == last %} {{ first }}{% else %}s {{ first }} to {{ last }}{% endif %}
book_foot: "{% if hints %}Hint{{ 's' if hints[1:] }} {{ hints | join(', ') }} · {% endif %}Answer on page&nbsp;{{ answer }}"
book_lesson: A lesson for puzzle {{ number }}
book_lessons: "Lesson{{ 's' if names[1:] }}: {{ names | join('; ') }}"
book_lesson_key: ""
book_finale: >-
  The number over each box is a puzzle’s. From its answer, copy what stands
  {{ 'in the ' ~ count | word ~ ' cells' if cells else 'at the ' ~ count | word ~ ' positions' }} shown into the tinted box.
  Look that up in the key, and write its letter underneath: {{ run }} would give&nbsp;{{ letter }}.
  Hint&nbsp;{{ hint }} may help, and the message follows the last answer in the book.
book_finale_key: The key
book_finale_answer: "{{ chapter }}: the finale, upside down"
book_hints: Hints
book_hints_how: >-
  <b>Stuck? Take a hint.</b> Under each puzzle are the numbers of its hints, gentlest first. They are shuffled together
  at the back of the book and name no puzzle, so one that you see by accident tells you little.
book_answers: Answers
book_answers_how: >-
  <b>The answers come last,</b> in order, and each puzzle gives the page of its own. Slide a sheet of paper down that page,
  so that the next ones stay covered.
book_span: "{{ what }}: {% if first == last %}{{ first }}{% else %}{{ first }} to {{ last }}{% endif %}"
what_example: Example
what_working: Room to work

# The paperback's cover
book_games: "{{ games[:8] | map('replace', ' ', '\u00a0') | join('\u00a0· ') }}"
book_large_print: in large print
book_pitch: All you need is a pencil.
book_blurb: >-
  {{ say('book_count', count=count) }}{{ ' of ' ~ games | listed if 1 < games | length < 9 }}, each with exactly one solution.
  {{ 'They rise ' ~ say('book_range', grades=grades) ~ ', and a short lesson teaches each new technique as you come to it.' if grades | length > 1 and hints }}
  {{ 'If you are stuck, hints take you on a little at a time. Every answer is' if hints else 'Every answer is' }} at the back.

# Worksheets. `short_rules` must be enough for someone who has seen no other page.
what_worksheet: Worksheets
what_worksheet_key: Worksheet key
short_rules: "{{ say('reminder_goal') }}"
worksheet_pupil: Name
worksheet_number: Sheet {{ number }}
worksheet_key_title: "{{ say('title') }}: answers"
worksheet_key_lead: <b>For the teacher.</b> The sheets are in the same order as in the worksheets’ file, and each has its number at the top.

# Pictures
image_solution: "Solution to {{ code }}"
store_cards: "{{ say('challenges', count=count) }}{{ ', ' ~ say('challenges_note') if count > 1 }}"
store_sample: Sample   # the code of a made-up card, for a kit with no practice card
store_table: Print it, and play it together
store_rules: Rules in pictures, and no host needed
store_facts: "{{ say('players') }} · about {{ say('time') }} · print and play"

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
web_play: Play
web_rules: Rules
web_cards: All cards
web_on_screen: >-
  On this page, the cards, the sheets, the hints and the answer guide are all on screen.
  There is nothing to print. Your progress is kept in this browser.
web_no_script: >-
  Playing on screen needs JavaScript. Without it, read the cards below and work on paper.
  Each hint and answer stays covered until you open it.
web_choose: "Choose card {number} of {cards}"
web_playing: "Card {number} of {cards}"
web_practice: The practice card is worked through in the rules, and is not scored.
web_hint: Read a hint
web_hint_number: "Hint {{ number }}"
web_lock: Lock our answer
web_confirm: Is everyone agreed? A locked answer cannot be changed.
web_yes: Yes, lock it
web_no: Not yet
web_other_card: Choose another card
web_points: "This card scores {points} of 2."
web_next: Go on
web_total: "Your table scored {points} of {most}."
web_again: Start a new sitting
web_answer: "Show the answer to {{ code }}"
web_empty: empty
web_afresh: "Changed since you last played, and starting afresh: {codes}."
web_withdrawn: "No longer in this edition: the {codes} that you played."
web_renumbered: "{old} is now {code}, with its progress."
web_dismiss: OK
web_play_practice: Try the practice card
web_all_played: Every card has been played.
web_clear: Clear progress for a new group
web_clear_confirm: Clear all points, work and hints of this game from this browser? This cannot be undone.
web_clear_yes: Yes, clear it all
web_replay_confirm: Play this card again? Your work on it is wiped, and its hints are covered. Points already scored are kept.
web_replay_yes: Yes, play it again
web_uncovered: This is the answer.
web_missed_ending: Had you solved it
web_finale_found: "{found} of {letters} letters"
web_finale_new: "{{ count }} new letter{{ 's' if count != 1 }}"
web_finale_wanted: "{{ count }} {{ 'card' if count == 1 else 'cards' }} to go. {{ 'It gives' if count == 1 else 'Each gives' }} up its letters, whatever you score."
web_finale_show: Show the message
web_finale_confirm: Is everyone agreed? This shows the message, and how it all ends.
web_finale_sheet: Each box is one letter. Read its card’s answer at the places in the box, and look that up in the table.
