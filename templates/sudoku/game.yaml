title: Sudoku
size: 9
rules:
  different: rows, columns, boxes
clues: [given]
