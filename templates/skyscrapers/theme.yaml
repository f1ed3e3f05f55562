inks:
  accent: "#17627f"
