inks:
  accent: "#1d5c2e"
