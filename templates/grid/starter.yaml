# A game is this one file. Change it, and run `revel generate` for cards that keep to your rules.
title: TITLE

# The side of the grid: 4 to 9, or up to 12 with two symbols. A pack can vary it with `setup: {size: 6}`.
size: 6

# One character each, from least to greatest. Without this line, they are 1 up to the size.
# symbols: ABCDEF

# The rules are different, balanced, no_three and no_twins.
# Each holds in some of rows, columns, diagonals, boxes and cages.
rules:
  different: rows, columns, boxes

# What a card may show: given (symbols), less (signs), sees (numbers at the edge) and sums (cages).
clues: [given, less]
