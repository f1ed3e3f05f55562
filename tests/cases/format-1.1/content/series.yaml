name: Rätselabend
version: "3.2"
publisher: Beispielverlag
copyright: © Beispielverlag
play_url: https://example.org/spielen/
credits:
  Rätsel: Beispielverlag
