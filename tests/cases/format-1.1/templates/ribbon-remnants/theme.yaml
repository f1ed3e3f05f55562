inks:
  accent: "#5b3a8c"

art:
  logo: {file: logo.svg, spoken: Eine Pfote.}
  back: back.svg
  symbols: {L: dog.png, K: owl.pdf, R: logo.svg}
