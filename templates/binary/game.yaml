title: Binary
size: 8
symbols: [0, 1]
rules:
  balanced: rows, columns
  no_three: rows, columns
  no_twins: rows, columns
clues: [given]
