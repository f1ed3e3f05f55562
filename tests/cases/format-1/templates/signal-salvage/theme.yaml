inks:
  accent: "#1d5c2e"
  solid: "#1d5c2e"
  tint: "#e9f4ec"
