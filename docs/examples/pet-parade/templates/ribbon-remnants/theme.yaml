inks:
  accent: "#27408b"   # solid grounds and tints follow it

cmyk:
  accent: [100, 80, 10, 10]
  "#4660ad": [80, 60, 0, 0]   # the paw prints in back.svg

art:
  logo: {file: logo.svg, spoken: A paw print on a round badge.}
  cover: {file: cover.jpg, spoken: "A cat, an owl on a drum and a dog sit under bunting."}
  back: back.svg
  ornament: balloons.svg   # in place of the spool, the scissors and the shop's cat
  symbols: {C: cat.svg, D: dog.png, O: owl.pdf}
