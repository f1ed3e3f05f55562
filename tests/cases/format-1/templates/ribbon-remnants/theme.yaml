inks:
  accent: "#5b3a8c"
  solid: "#5b3a8c"
  tint: "#f1ecf8"
