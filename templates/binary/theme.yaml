inks:
  accent: "#2b6a38"
