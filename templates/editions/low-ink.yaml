# Black only, with outlines in place of solid grounds.
inks:
  accent: "#000000"
  solid: "#ffffff"
  on_solid: "#000000"
  tint: "#ffffff"
  soft: "#4d4d4d"
  rule: "#8c8c8c"
  faint: "#cccccc"
  text: "#000000"
  screen: "#000000"
  paper: "#ffffff"
sizes:
  pattern: 1.4
