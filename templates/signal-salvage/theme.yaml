inks:
  accent: "#0a6573"
  solid: "#0a6573"
  tint: "#e6f3f4"
