game: ribbon-remnants
title: Cat, dog and owl
setup:
  symbols: {C: 3, D: 2, O: 2}   # each is called after its picture, unless `names` says otherwise
  fragments: 4
challenges:
  - code: PP00
    practice: true
    fragments: [CDO, CCC, DOD, OCC]
    answer: OCCCDOD
  - code: PP01
    title: Line up!
    story: The band is playing, and nobody knows where to stand.
    fragments: [OCO, CCD, DCC, DOC]
    answer: DCCDOCO
  - code: PP02
    title: Over the bridge
    story: The bridge is narrow, so the pets must cross one by one.
    fragments: [CDC, CCO, ODO, DCC]
    answer: CDCCODO
  - code: PP03
    title: Follow the drum
    story: The photographer caught only three pets at a time.
    fragments: [COD, COC, OCD, ODC]
    answer: CODCOCD
  - code: PP04
    title: Past the bakery
    story: Everyone stopped to sniff. Who was standing where?
    fragments: [DCO, CDO, CDC, COC]
    answer: CDCOCDO
  - code: PP05
    title: Home for tea
    story: One last march, and there is a biscuit for each of them.
    fragments: [CCD, DOC, DCO, OCC]
    answer: DOCCDCO
