"""What the book and the worksheets share: numbered puzzles to solve in pencil, in black and white."""
