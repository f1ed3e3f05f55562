# The look of every page. A project's own templates/theme.yaml needs only the entries that it changes.
# A game's theme.yaml is read after this one, and the edition's file last.

# Static TrueType files in templates/fonts/.
fonts:
  regular: SourceSans3-Regular.ttf
  bold: SourceSans3-Bold.ttf
  italic: SourceSans3-It.ttf
  display: SourceSerif4Subhead-Bold.ttf
  titles: SourceSerif4Subhead-Bold.ttf   # the titles of packs and cards

# Keep the quotes: without them, # starts a comment.
inks:
  text: "#000000"
  soft: "#4d4d4d"
  rule: "#8c8c8c"
  faint: "#cccccc"
  paper: "#ffffff"
  on_solid: "#ffffff"   # text on a solid ground
  accent: "#333333"     # each game sets this in its own theme.yaml
  # Until they are changed, these three follow the accent, and on_solid is white or black to suit.
  solid: "#333333"
  tint: "#f2f2f2"
  screen: "#333333"     # the pattern that faces an answer

# Your own pictures, in templates/art/, as PNG, JPEG, SVG or PDF:
# art: {logo: logo.png, cover: cover.jpg, back: back.svg, symbols: {L: cat.svg, K: dog.png, R: owl.pdf}}
# It also takes book_cover, and ornament: a picture in place of the game's own small drawings, or none.

# size is in points; leading and tracking are multiples of it.
styles:
  title: {font: display, size: 40, leading: 1.04, ink: accent}
  cover: {font: display, size: 24, leading: 1.1}
  pack_title: {font: titles, size: 15}
  series: {font: bold, size: 10, tracking: 0.08, ink: soft}
  kind: {font: bold, size: 11.5}
  hook: {font: italic, size: 13.5, leading: 1.22, ink: soft}
  heading: {font: display, size: 17, leading: 1.15, ink: accent}
  subheading: {font: bold, size: 11, ink: accent}
  body: {size: 10.5}
  slip: {size: 10, leading: 1.22}
  story: {font: italic, size: 10, leading: 1.16}
  hint: {size: 12.5}
  caption: {font: bold, size: 9, ink: soft}
  note: {size: 8.5, ink: soft}
  footer: {size: 7.5, ink: soft}
  tiny: {font: bold, size: 7.5, leading: 1.1, ink: soft}
  pencil: {font: italic, size: 15, ink: soft}   # a sheet filled in as an example
  code: {font: display, size: 21, ink: on_solid}
  grade: {font: bold, size: 9.5, ink: on_solid}
  tab: {font: bold, size: 14}
  card_title: {font: titles, size: 13, leading: 1.12}
  clue: {font: bold, size: 25}
  count: {font: bold, size: 16}
  row: {font: bold, size: 15}
  mini: {font: bold, size: 10}
  disc: {font: bold, size: 9.5, ink: on_solid}
  mark: {font: bold, size: 16, ink: on_solid}
  label: {font: italic, size: 14, ink: accent}
  token: {font: bold, size: 40}

sizes:
  scale: 1          # multiplies all type and spacing
  smallest: 7       # points; nothing is printed smaller
  pattern: 2        # points, times scale; the heavy strokes of the pattern that faces an answer
  # The rest are millimetres.
  card_width: 88.9
  card_height: 127
  write_in: 10      # a box to write in
  box: 24           # a box on a board, if there is room
  least_box: 21     # below this, the board is printed in two pieces
