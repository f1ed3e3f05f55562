# This file shows the answers. After an edit, `make validate` says whether each card still holds.
game: ribbon-remnants
challenges:
  # The worked example in the rules.
  - code: RR00
    practice: true
    title: A gentle start
    story: The baker wants a ribbon for her prize loaf. An easy one, to warm your fingers.
    ending: The loaf wins first prize, and a slice is left on your step.
    fragments: [RKL, LRL, LLL, LLK, KRK]
    answer: KRKLRLLLK

  # Easy: every join has just one possible overlap.
  - code: RR01
    title: First stitches
    story: The smallest dancer has lost the ribbon for her hair, and will not go on without it.
    ending: She leads the whole parade, twirling at every corner.
    fragments: [RKK, LKR, LRK, KLK, LLL]
    answer: LLLRKKLKR

  # Easy: one of two overlaps needs too many tokens, so counting decides.
  - code: RR02
    title: The sewing basket
    story: The mayor’s sash turns up in the sewing basket, in pieces, under a sleeping cat.
    ending: The mayor opens the fair in style, and never notices the fur.
    fragments: [KLL, RRL, LKR, RLL, KKL]
    answer: KKLLKRRLL

  # Medium: two blocks grow apart, and their loose ends meet in one box.
  - code: RR03
    title: Loose ends
    story: The kite maker needs a tail by sunrise, or his dragon will only spin.
    ending: The dragon climbs so high that it is seen in the next town.
    fragments: [RLR, LKK, KKL, LRK, LLR]
    answer: LKKLLRLRK

  # Medium: the snug overlap of the first step is the wrong one.
  - code: RR04
    title: The tailor’s trap
    story: The tailor next door bets his best thimble that you cannot mend this one.
    ending: He checks every stitch twice, sighs, and hands over the thimble.
    fragments: [LRK, RKL, KKL, RLL, KLK]
    answer: RLLRKLKKL

  # Medium: two fragments lead into KKL equally well, and only one leaves room for the rest.
  - code: RR05
    title: A fork in the thread
    story: Two sisters ordered one ribbon between them, and each remembers it differently.
    ending: Both were wrong. They laugh, and wear it together, arm in arm.
    fragments: [LRK, KKL, KRL, KLL, RLK]
    answer: LRKRLKKLL

  # Hard: snug joins go wrong, but counting the Rs and then the Ks forces every step.
  - code: RR06
    title: Threadbare
    story: The old ferryman has tied this round his hat at every fair for fifty years.
    ending: He holds it a long while. Your crossings are free from now on.
    fragments: [LKR, LLK, RKR, KLK, KRL]
    answer: LLKLKRKRL

  # Hard: the ribbon’s last fragment fits snugly before its first.
  - code: RR07
    title: Warp and weft
    story: The weaver’s pattern went into the stove. These scraps are all that is left of it.
    ending: She sets her loom by your ribbon, and names the pattern after you.
    fragments: [RLL, LKK, RLK, KKR, LLR]
    answer: LKKRLLRLK

  # Expert: three fragments compete for two Rs, and snug joins alone never reach the answer.
  - code: RR08
    title: The last knot
    story: The great lantern hangs from this ribbon. Without it, there is no fair at all.
    ending: The lantern rises and the square turns gold. The cat takes a bow.
    fragments: [KLR, KRL, RKL, LKL, KLK]
    answer: LKLRKLKRL
