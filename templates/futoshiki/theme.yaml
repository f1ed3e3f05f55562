inks:
  accent: "#a8431a"
