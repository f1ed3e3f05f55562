game: signal-salvage
challenges:
  # The worked example in the rules. It has a check with each error alone, one with both, and two that match.
  - code: SS00
    practice: true
    title: Testing, testing
    received: 2 3 2 1 3 1 0 2
    checks:
      - {positions: [2, 4, 5], sum: 5}
      - {positions: [1, 3, 7, 8], sum: 7}
      - {positions: [1, 2, 6, 7, 8], sum: 7}
      - {positions: [1, 3, 8], sum: 6}
      - {positions: [1, 3, 5, 6], sum: 8}
      - {positions: [1, 4, 5, 6, 7], sum: 8}
    answer: 2 1 2 1 3 1 1 2

  # Easy: two failing checks share no position, and the errors differ in size.
  - code: SS01
    title: Morning bulletin
    received: 2 2 1 0 3 3 1 3
    checks:
      - {positions: [3, 4, 6, 8], sum: 9}
      - {positions: [5, 7, 8], sum: 6}
      - {positions: [1, 3, 6, 7], sum: 7}
      - {positions: [1, 2, 4], sum: 7}
      - {positions: [1, 3, 5, 6], sum: 9}
      - {positions: [1, 4, 5, 6, 8], sum: 13}
    answer: 2 2 1 3 3 3 1 2

  # Easy: one gap is too wide for a single digit.
  - code: SS02
    title: Thunder on the line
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
    received: 3 3 0 3 1 2 1 2
    checks:
      - {positions: [2, 3, 5, 7, 8], sum: 6}
      - {positions: [1, 2, 3, 4, 5], sum: 7}
      - {positions: [1, 2, 7], sum: 6}
      - {positions: [1, 2, 3, 8], sum: 8}
      - {positions: [2, 3, 5, 8], sum: 6}
      - {positions: [2, 3, 4, 6, 7], sum: 5}
    answer: 3 3 0 0 1 2 0 2

  # Medium: three different gaps give away both sizes.
  - code: SS04
    title: Crossed wires
    received: 0 0 1 3 1 0 3 3
    checks:
      - {positions: [2, 5, 7, 8], sum: 6}
      - {positions: [2, 3, 6, 7], sum: 6}
      - {positions: [4, 5, 6, 7, 8], sum: 9}
      - {positions: [1, 3, 4, 5, 7], sum: 9}
      - {positions: [1, 3, 6, 8], sum: 6}
      - {positions: [5, 6, 7, 8], sum: 6}
    answer: 0 0 3 3 0 0 3 3

  # Medium: a cancelling pair, found by comparing two checks that are nearly alike.
  - code: SS05
    title: The night shift
    received: 0 1 0 0 2 0 1 0
    checks:
      - {positions: [2, 4, 5, 6, 7], sum: 4}
      - {positions: [2, 3, 4, 5], sum: 2}
      - {positions: [1, 3, 4, 5], sum: 1}
      - {positions: [1, 3, 4, 6], sum: 1}
      - {positions: [3, 5, 8], sum: 1}
      - {positions: [1, 4, 5, 8], sum: 1}
    answer: 0 1 0 0 1 1 1 0

  # Hard: four checks match, and a cancelling pair hides in them.
  - code: SS06
    title: Radio silence
    received: 1 2 1 1 1 3 1 3
    checks:
      - {positions: [1, 5, 6], sum: 5}
      - {positions: [1, 2, 6, 7], sum: 7}
      - {positions: [1, 2, 4, 5, 6], sum: 8}
      - {positions: [2, 3, 4, 5], sum: 5}
      - {positions: [2, 6, 7, 8], sum: 7}
      - {positions: [1, 4, 5, 7], sum: 6}
    answer: 3 2 1 1 1 1 1 3

  # Hard: two equal errors that never meet; suspects must be set aside one at a time.
  - code: SS07
    title: Distant echo
    received: 3 3 3 0 2 2 1 3
    checks:
      - {positions: [1, 3, 5, 7], sum: 8}
      - {positions: [2, 4, 5, 8], sum: 8}
      - {positions: [3, 4, 5], sum: 5}
      - {positions: [3, 5, 6], sum: 6}
      - {positions: [2, 4, 5, 7], sum: 5}
      - {positions: [1, 4, 5, 6, 8], sum: 9}
    answer: 3 3 3 0 2 1 0 3

  # Expert: needs a case split and at least five checks, and hides a cancelling pair.
  - code: SS08
    title: Deep space
    received: 3 1 0 0 2 2 1 2
    checks:
      - {positions: [1, 3, 4, 6, 7], sum: 6}
      - {positions: [2, 4, 5, 8], sum: 5}
      - {positions: [1, 4, 6], sum: 5}
      - {positions: [1, 2, 4, 6, 7], sum: 6}
      - {positions: [1, 5, 6, 7, 8], sum: 9}
      - {positions: [1, 2, 4, 7], sum: 4}
    answer: 3 1 1 0 2 2 0 2
