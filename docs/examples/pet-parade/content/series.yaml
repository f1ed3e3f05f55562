name: Pet Parade
version: "1.0"
volume: Volume 1
publisher: Your imprint
copyright: © Your name
url: https://example.org
play_url: https://example.org/play/
credits:
  Puzzles: Your name
  Pictures: Your illustrator's name
licence: Your licence goes here, saying what buyers may print and share.
playtested: Say here who has played these cards, if anyone has.
# press_profile: printer.icc   # the file that your print shop gives you
