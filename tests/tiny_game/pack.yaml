game: lantern-square
challenges:
  - {code: LS01, given: 12X4 2XX3 XX1X 4XXX}
  - {code: LS02, given: 314X 1XXX X3X1 XX1X}
