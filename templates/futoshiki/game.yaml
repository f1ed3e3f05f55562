title: Futoshiki
size: 5
rules:
  different: rows, columns
clues: [less, given]
