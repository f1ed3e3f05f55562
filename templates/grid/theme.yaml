# For every grid game. A game's own theme.yaml is read after this one.
inks:
  accent: "#5a3d96"

sizes:
  card_width: 95.4   # so that twelve cells are 7 mm each
