# yaml-language-server: $schema=../pack.schema.json
# A short ribbon for younger players: seven symbols, and four fragments a card.
game: ribbon-remnants
title: Junior ribbons
setup:
  symbols: {S: 3, M: 2, B: 2}
  names: {S: SUN, M: MOON, B: BIRD}
  fragments: 4
challenges:
  - code: JR00  # easy
    practice: true
    fragments: [BSB, SMM, MMB, SSM]
    answer: SSMMBSB
  - code: JR01  # easy
    fragments: [BSM, MSS, BBS, MMS]
    answer: BBSMMSS
  - code: JR02  # easy
    fragments: [SSM, MMS, SMM, BBS]
    answer: BBSSMMS
  - code: JR03  # easy
    fragments: [SSM, MSB, SMS, MBS]
    answer: MBSSMSB
  - code: JR04  # easy
    fragments: [BSS, BMM, SSB, MMS]
    answer: BSSBMMS
  - code: JR05  # medium
    fragments: [SSB, SSS, BMM, BSS]
    answer: BSSSBMM
  - code: JR06  # medium
    fragments: [SMB, BSM, SSM, BBS]
    answer: SSMBBSM
