inks:
  accent: "#a81f4a"

# What that colour is on a press. It does not apply to another.
cmyk:
  "#a81f4a": [19, 93, 44, 19]
