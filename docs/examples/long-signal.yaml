# yaml-language-server: $schema=../pack.schema.json
# A long signal for experienced tables: twelve digits, three errors and nine checks.
game: signal-salvage
title: Long-range signals
setup: {length: 12, errors: 3, checks: 9}
challenges:
  - code: LS00  # easy
    practice: true
    received: 3 2 0 1 1 0 2 1 2 2 3 2
    checks:
      - {positions: [1, 3, 5, 6, 10], sum: 6}
      - {positions: [1, 2, 3, 9, 12], sum: 6}
      - {positions: [2, 5, 7, 8, 9, 11], sum: 8}
      - {positions: [3, 5, 7, 8], sum: 2}
      - {positions: [3, 7, 10, 11], sum: 5}
      - {positions: [2, 3, 7, 8, 10, 12], sum: 4}
      - {positions: [1, 2, 4, 6, 11], sum: 8}
      - {positions: [3, 4, 6, 7, 10, 12], sum: 3}
      - {positions: [2, 4, 6, 11, 12], sum: 5}
    answer: "310110012230"
  - code: LS01  # easy
    received: 2 3 2 3 3 1 2 0 2 2 1 1
    checks:
      - {positions: [1, 2, 3, 5, 12], sum: 8}
      - {positions: [2, 3, 7, 12], sum: 8}
      - {positions: [4, 5, 9, 10], sum: 4}
      - {positions: [4, 5, 7, 11, 12], sum: 3}
      - {positions: [2, 5, 9, 10], sum: 7}
      - {positions: [3, 6, 7, 8, 12], sum: 6}
      - {positions: [1, 3, 6, 9, 12], sum: 8}
      - {positions: [3, 4, 6, 7, 8], sum: 5}
      - {positions: [1, 2, 5, 11], sum: 5}
    answer: "232001202201"
  - code: LS02  # medium
    received: 1 2 2 3 3 3 1 0 0 0 3 3
    checks:
      - {positions: [3, 4, 5, 8, 9, 11], sum: 11}
      - {positions: [2, 3, 6, 7, 12], sum: 6}
      - {positions: [3, 4, 5, 8, 9, 12], sum: 11}
      - {positions: [1, 2, 4, 8, 9], sum: 8}
      - {positions: [4, 9, 10, 11, 12], sum: 11}
      - {positions: [3, 6, 7, 9, 12], sum: 6}
      - {positions: [1, 2, 3, 4, 5, 11], sum: 12}
      - {positions: [4, 6, 9, 10, 11, 12], sum: 11}
      - {positions: [8, 9, 10, 11, 12], sum: 8}
    answer: "120330102033"
  - code: LS03  # medium
    received: 2 3 2 0 2 2 3 1 0 2 1 3
    checks:
      - {positions: [1, 6, 8, 9, 10, 12], sum: 9}
      - {positions: [1, 2, 7, 8, 11], sum: 12}
      - {positions: [1, 2, 6, 7], sum: 10}
      - {positions: [3, 6, 8, 12], sum: 7}
      - {positions: [2, 7, 8, 11], sum: 10}
      - {positions: [3, 9, 10, 11, 12], sum: 9}
      - {positions: [3, 5, 6, 8, 12], sum: 7}
      - {positions: [1, 2, 4, 5, 6, 8], sum: 8}
      - {positions: [2, 3, 4, 6, 9], sum: 7}
    answer: "232002310232"
  - code: LS04  # medium
    received: 2 0 1 0 3 1 0 2 0 1 0 1
    checks:
      - {positions: [1, 2, 8, 9, 10], sum: 6}
      - {positions: [2, 3, 4, 10, 11], sum: 1}
      - {positions: [1, 5, 6, 9, 11, 12], sum: 8}
      - {positions: [2, 9, 11, 12], sum: 1}
      - {positions: [2, 5, 7, 8, 10, 12], sum: 7}
      - {positions: [2, 4, 5, 7, 8, 11], sum: 6}
      - {positions: [2, 3, 6, 7, 9], sum: 2}
      - {positions: [2, 5, 7, 11], sum: 3}
      - {positions: [2, 3, 4, 11], sum: 1}
    answer: "301031030001"
  - code: LS05  # hard
    received: 3 3 2 3 2 2 3 2 3 2 0 0
    checks:
      - {positions: [3, 4, 5, 6, 8, 10], sum: 15}
      - {positions: [1, 5, 9, 10, 12], sum: 11}
      - {positions: [1, 2, 7, 10, 11], sum: 13}
      - {positions: [2, 5, 6, 7, 12], sum: 10}
      - {positions: [2, 4, 7, 9], sum: 12}
      - {positions: [5, 7, 8, 10, 12], sum: 10}
      - {positions: [1, 3, 8, 9, 11], sum: 12}
      - {positions: [3, 5, 6, 8, 9], sum: 12}
      - {positions: [1, 3, 4, 9, 11, 12], sum: 13}
    answer: "333322323310"
  - code: LS06  # expert
    received: 1 3 2 3 3 2 2 3 0 3 2 2
    checks:
      - {positions: [2, 3, 4, 11, 12], sum: 8}
      - {positions: [1, 4, 5, 6, 11, 12], sum: 11}
      - {positions: [3, 4, 5, 10, 11, 12], sum: 11}
      - {positions: [1, 4, 5, 8, 9, 12], sum: 10}
      - {positions: [2, 4, 5, 6, 8, 10], sum: 15}
      - {positions: [1, 2, 7, 8, 9], sum: 7}
      - {positions: [6, 7, 8, 9, 11, 12], sum: 9}
      - {positions: [1, 5, 7, 11, 12], sum: 8}
      - {positions: [4, 5, 10, 11, 12], sum: 11}
    answer: "130132030322"
