# yaml-language-server: $schema=../docs/pack.schema.json
# This file shows the answers. After an edit, `make validate` says whether each card still holds.
game: signal-salvage

# The stories build over three evenings (01, 03, 06; 02, 04, 07; 05, 08), and each stands alone too.
finale:
  story: >-
    A lost ship is feeling for the harbour, with no compass and no light to guide her. Every call that you
    repair holds a piece of the one message that can bring her home. What do you send?
  message: STEER TOWARDS OUR SONG
  hint: She cannot see you. What could a whole town do together that she would hear?
  ending: >-
    You run to the pier. The schoolchildren begin it, then the trawlermen, then all Gull Point, roaring one
    old song into the fog. On the ninth verse the Marigold slides out of the grey. At her wheel
    the old man’s daughter is singing too.

challenges:
  # The worked example in the rules. It has a check with each error alone, one with both, and two that match.
  - code: SS00
    practice: true
    title: Testing, testing
    story: The lighthouse keeper sends his evening test. Under it, very faintly, somebody else is calling.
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
    story: The storm has kept the children at school since morning, and they have something to report.
    ending: '“All safe, and very loud. We saw a sail far out, with no lights. Send cocoa.”'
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
    story: A trawler calls between two thunderclaps. She has passed something in the dark.
    ending: '“Crew safe. We nearly hit an old ship, all barnacles. Her name began M, A, R.”'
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
    story: The mail boat cannot see the harbour. Nor, then, can the stranger out beyond the reef.
    ending: '“Your lighthouse is out!” You talk her in, yard by yard. It takes an hour of steady radio.'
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
    story: Two ships call at once. One is the faint voice that you have been hearing all night.
    ending: '“… compass smashed … cannot see our own bow … does anybody hear …” Then the static closes over it.'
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
    story: The doctor is on the far island, with an old man who knows the faint caller’s touch.
    ending: '“He says that only his daughter taps like that. She sailed three years ago, and never came back.”'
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
    story: The lifeboat went to look for the stranger, and has not answered since midnight. Then, this.
    ending: '“We cannot find her, and no lamp would reach her through this murk. Rowing home.”'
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
    story: At last the stranger comes through, almost clearly enough to understand.
    ending: '“Marigold here, three years out. We found the passage. Now we cannot find our own harbour.”'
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
    ending: '“Orbit here. Your ship is a mile from the reef. It is so still down there now that she could hear the shore.”'
    received: 3 3 1 0 1 2 0 3
    checks:
      - {positions: [1, 2, 4, 5, 8], sum: 10}
      - {positions: [1, 3, 4], sum: 4}
      - {positions: [1, 3, 5, 8], sum: 8}
      - {positions: [4, 5, 6, 7], sum: 4}
      - {positions: [1, 2, 3, 6, 8], sum: 11}
      - {positions: [2, 4, 5, 7, 8], sum: 7}
    answer: 3 3 1 0 2 2 0 2
