title: Skyscrapers
size: 5
rules:
  different: rows, columns
clues: [sees, given]
