# Everything reflows around type of 16 pt or more.
inks:
  soft: "#000000"
  rule: "#4d4d4d"
styles:
  title: {size: 30}
  series: {tracking: 0}
  hook: {font: regular, size: 12}
  hint: {size: 12}
sizes:
  scale: 1.53
  smallest: 16
  pattern: 1.75
  card_width: 127
  card_height: 177.8
  write_in: 13
  box: 34
  least_box: 28
