inks:
  accent: "#274b9f"
