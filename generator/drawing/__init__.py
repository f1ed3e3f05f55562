"""Draw: boxes, and their PDF and SVG forms. Knows no game."""
