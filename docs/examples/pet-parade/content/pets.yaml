game: ribbon-remnants
title: Cat, dog and owl
slug: pet-parade   # names the folder and the files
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
    story: The band is playing. Who stands where?
    fragments: [OCO, CCD, DCC, DOC]
    answer: DCCDOCO
  - code: PP02
    title: Over the bridge
    story: It is so narrow that they cross one by one.
    picture: {file: bridge.svg, spoken: A little bridge over a stream.}
    fragments: [CDC, CCO, ODO, DCC]
    answer: CDCCODO
  - code: PP03
    title: Follow the drum
    story: Each snapshot caught just three of the pets.
    picture: drum.svg
    fragments: [COD, COC, OCD, ODC]
    answer: CODCOCD
  - code: PP04
    title: Past the bakery
    story: Everyone stopped to sniff. Who was in front?
    fragments: [DCO, CDO, CDC, COC]
    answer: CDCOCDO
  - code: PP05
    title: Home for tea
    story: One last march, then biscuits all round.
    fragments: [CCD, DOC, DCO, OCC]
    answer: DOCCDCO
