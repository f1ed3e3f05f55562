inks:
  accent: "#0a6573"

# What that colour is on a press. It does not apply to another.
cmyk:
  "#0a6573": [91, 45, 46, 13]
