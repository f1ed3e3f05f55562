# yaml-language-server: $schema=../pack.schema.json
# The line above lets an editor complete and check this file.
#
#   revel watch       shows each card as you save it, or what is wrong and how to mend it
#   revel generate signal-salvage --difficulty hard --count 2 --into content/signal-salvage.yaml
game: signal-salvage
title: My first signals   # optional, printed

# To make a variant, remove the # below and change the numbers. The cards must then fit them.
# setup: {length: 8, max_digit: 3, errors: 2, checks: 6}

challenges:
  - code: SS00              # up to 12 letters, digits or hyphens
    practice: true          # the rules' worked example; one a kit at most
    title: Radio check      # optional, printed
    received: 2 0 2 0 3 1 1 1
    checks:                 # positions count from 1; each sum is of the original digits
      - {positions: [3, 5, 7], sum: 4}
      - {positions: [1, 2, 3, 4, 8], sum: 3}
      - {positions: [4, 5, 6, 7], sum: 4}
      - {positions: [1, 2, 5, 6, 8], sum: 6}
      - {positions: [2, 3, 5, 8], sum: 4}
      - {positions: [2, 3, 6, 7], sum: 1}
    answer: 2 0 0 0 3 0 1 1   # optional; if given, it must equal the solver's

  # Change a sum below and save, to see whether the card still has exactly one solution.
  - code: SS01
    received: 2 3 3 2 3 2 0 1
    checks:
      - {positions: [2, 4, 5, 7], sum: 9}
      - {positions: [1, 2, 4, 5], sum: 10}
      - {positions: [1, 2, 3, 5, 6], sum: 11}
      - {positions: [1, 4, 8], sum: 5}
      - {positions: [2, 4, 5, 6, 7], sum: 9}
      - {positions: [1, 6, 8], sum: 3}

  - code: SS02
    received: 3 2 3 0 1 2 2 1
    checks:
      - {positions: [3, 6, 8], sum: 6}
      - {positions: [2, 4, 6, 7], sum: 4}
      - {positions: [2, 4, 6, 8], sum: 3}
      - {positions: [1, 3, 4, 5, 8], sum: 5}
      - {positions: [1, 5, 6, 8], sum: 4}
      - {positions: [1, 2, 5, 7, 8], sum: 4}

  - code: SS03
    received: 0 0 0 3 0 3 3 3
    checks:
      - {positions: [2, 4, 5, 7, 8], sum: 6}
      - {positions: [1, 3, 4, 6], sum: 8}
      - {positions: [3, 4, 7], sum: 3}
      - {positions: [1, 3, 5, 8], sum: 5}
      - {positions: [1, 6, 8], sum: 8}
      - {positions: [1, 3, 4, 6, 7], sum: 8}
