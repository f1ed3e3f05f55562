# This file shows the answers. After an edit, `make validate` says whether each card still holds.
game: signal-salvage
challenges:
  # The worked example in the rules. It has a check with each error alone, one with both, and two that match.
  - code: SS00
    practice: true
    title: Testing, testing
    story: The lighthouse keeper sends his evening test, to be sure that you are awake.
    ending: '“All well. Lamp lit, kettle on. It will be a long night.”'
    received: 2 3 2 1 3 1 0 2
    checks:
      - {positions: [2, 4, 5], sum: 5}
      - {positions: [1, 3, 7, 8], sum: 7}
      - {positions: [1, 2, 6, 7, 8], sum: 7}
      - {positions: [1, 3, 8], sum: 6}
      - {positions: [1, 3, 5, 6], sum: 8}
      - {positions: [1, 4, 5, 6, 7], sum: 8}
    answer: 2 1 2 1 3 1 1 2

  # Easy: two failing checks share no position, so each holds one error.
  - code: SS01
    title: Morning bulletin
    story: The island school has been cut off since yesterday, and is calling for something.
    ending: '“Send no rescue. Send cocoa. The children are having the time of their lives.”'
    received: 1 2 1 0 3 3 0 2
    checks:
      - {positions: [1, 4, 5, 8], sum: 5}
      - {positions: [1, 2, 3, 4, 6], sum: 7}
      - {positions: [3, 6, 7, 8], sum: 8}
      - {positions: [1, 3, 7], sum: 5}
      - {positions: [1, 5, 6], sum: 7}
      - {positions: [2, 6, 7], sum: 8}
    answer: 1 2 1 0 3 3 3 1

  # Easy: one gap is too wide for a single digit.
  - code: SS02
    title: Thunder on the line
    story: A trawler calls between two thunderclaps, and then falls silent.
    ending: '“Nets lost, crew safe. Sheltering behind Seal Rock. Keep our suppers warm.”'
    received: 2 3 3 1 0 1 2 2
    checks:
      - {positions: [3, 6, 7, 8], sum: 4}
      - {positions: [3, 4, 5], sum: 1}
      - {positions: [2, 4, 5, 7, 8], sum: 8}
      - {positions: [1, 2, 4, 5], sum: 6}
      - {positions: [1, 4, 7, 8], sum: 7}
      - {positions: [5, 6, 7, 8], sum: 4}
    answer: 2 3 0 1 0 0 2 2

  # Medium: gaps of different sizes show that the matching checks can be trusted.
  - code: SS03
    title: Harbour lights
    story: The mail boat is somewhere off the reef, and cannot see the harbour.
    ending: '“Show a green lamp on the pier.” You do, and she glides in on the tide.'
    received: 3 3 3 1 0 2 3 2
    checks:
      - {positions: [2, 3, 5, 6], sum: 6}
      - {positions: [4, 5, 8], sum: 2}
      - {positions: [1, 2, 5], sum: 6}
      - {positions: [2, 7, 8], sum: 8}
      - {positions: [1, 2, 4, 6], sum: 8}
      - {positions: [2, 3, 6, 7, 8], sum: 11}
    answer: 3 3 1 0 0 2 3 2

  # Medium: three different gaps give away both sizes.
  - code: SS04
    title: Crossed wires
    story: Two ships call at once, and their signals tangle in the aerial.
    ending: '“We are the lights on your left.” They miss each other by a boat’s length.'
    received: 3 3 0 0 1 3 1 2
    checks:
      - {positions: [2, 3, 8], sum: 5}
      - {positions: [3, 4, 5, 6], sum: 3}
      - {positions: [3, 4, 7], sum: 2}
      - {positions: [1, 5, 6, 7], sum: 6}
      - {positions: [1, 2, 8], sum: 8}
      - {positions: [1, 3, 4, 6, 7], sum: 6}
    answer: 3 3 0 1 1 1 1 2

  # Medium: the first card on which damage hides in a matching check.
  - code: SS05
    title: The night shift
    story: The doctor is out on the far island, and has been tapping at her key for an hour.
    ending: '“It is twins, and all are well. They will be named after you.”'
    received: 0 0 2 2 0 1 0 3
    checks:
      - {positions: [1, 2, 6, 7, 8], sum: 4}
      - {positions: [3, 4, 6, 8], sum: 8}
      - {positions: [2, 3, 5, 8], sum: 4}
      - {positions: [2, 4, 5, 7], sum: 3}
      - {positions: [2, 5, 6, 7], sum: 1}
      - {positions: [1, 3, 7, 8], sum: 4}
    answer: 0 0 1 3 0 1 0 3

  # Hard: two gaps allow three pairs of errors, and only one pair has a place.
  - code: SS06
    title: Radio silence
    story: The lifeboat has not answered since midnight. Then, very faintly, this.
    ending: '“Mast down, rowing home. Six went out, and nine are coming back.”'
    received: 2 2 1 1 2 1 3 1
    checks:
      - {positions: [4, 5, 6, 7, 8], sum: 10}
      - {positions: [3, 6, 7, 8], sum: 7}
      - {positions: [4, 6, 7, 8], sum: 8}
      - {positions: [1, 2, 4, 7], sum: 9}
      - {positions: [2, 4, 6, 7], sum: 8}
      - {positions: [1, 2, 5, 7, 8], sum: 11}
    answer: 2 2 1 2 2 1 3 2

  # Hard: five checks echo one gap, yet no position is in them all, so the two errors are alike.
  - code: SS07
    title: Distant echo
    story: A call bounces in from the far side of the world, from a ship given up for lost.
    ending: '“Tell Gull Point that we found the passage. Home by spring.”'
    received: 2 2 2 0 1 0 1 1
    checks:
      - {positions: [1, 2, 4, 6], sum: 6}
      - {positions: [2, 4, 5, 7, 8], sum: 6}
      - {positions: [2, 3, 4, 6, 7], sum: 6}
      - {positions: [1, 3, 5, 7, 8], sum: 8}
      - {positions: [2, 3, 4, 6, 8], sum: 6}
      - {positions: [1, 2, 6, 7, 8], sum: 7}
    answer: 3 2 2 1 1 0 1 1

  # Expert: only one suspect has a partner to hide it in the matching checks. It takes five checks to prove.
  - code: SS08
    title: Deep space
    story: The clouds part, and a signal falls from straight overhead.
    ending: '“Orbit here. We can see the edge of your storm. Ten more minutes, then stars.”'
    received: 3 3 1 0 1 2 0 3
    checks:
      - {positions: [1, 2, 4, 5, 8], sum: 10}
      - {positions: [1, 3, 4], sum: 4}
      - {positions: [1, 3, 5, 8], sum: 8}
      - {positions: [4, 5, 6, 7], sum: 4}
      - {positions: [1, 2, 3, 6, 8], sum: 11}
      - {positions: [2, 4, 5, 7, 8], sum: 7}
    answer: 3 3 1 0 2 2 0 2
