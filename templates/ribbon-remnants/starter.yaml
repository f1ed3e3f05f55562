# yaml-language-server: $schema=../pack.schema.json
# The line above lets an editor complete and check this file.
#
#   revel watch       shows each card as you save it, or what is wrong and how to mend it
#   revel generate ribbon-remnants --difficulty hard --count 2 --into content/ribbon-remnants.yaml
game: ribbon-remnants
title: My first ribbons   # optional, printed

# To make a variant, remove the # below and change the numbers. The cards must then fit them.
# setup: {symbols: {L: 4, K: 3, R: 2}, names: {L: LEAF, K: KEY, R: RING}, fragment_length: 3, fragments: 5}

challenges:
  - code: RR00              # up to 12 letters, digits or hyphens
    practice: true          # the rules' worked example; one a kit at most
    title: Threading up     # optional, printed
    fragments: [RKL, LLL, LLR, KKL, RRK]
    answer: KKLLLRRKL       # optional; if given, it must equal the solver's

  # Change a letter below and save, to see whether the card still has exactly one solution.
  - code: RR01
    fragments: [RLK, KKR, KRR, KLL, LKK]

  - code: RR02
    fragments: [RRK, LLK, KLL, KRR, RKK]

  - code: RR03
    fragments: [LKK, KRL, LLK, KRK, RLL]
