inks:
  accent: "#a81f4a"
  solid: "#a81f4a"
  tint: "#fbedf1"
