"""How much one pack may hold, and how large a card may be."""

BYTES = 5 * 1024 * 1024
CHALLENGES = 10_000
DEPTH = 20
# With aliases written out. The fullest legal pack, 10,000 cards of ten 12-position checks, has 2.1 million.
VALUES = 2_500_000
# Aliases can repeat one mistake a million times, and nobody reads that far.
PROBLEMS = 20_000
# Millimetres a side, for press files and images: A3's length, or about 5,000 pixels.
CARD_SIDE = 420
PICTURE_BYTES = 100 * 1024 * 1024
PICTURE_PIXELS = 120_000_000  # a phone's largest usual photo has 108 million, and A3 at 600 dpi has 70
# Percent, of the 400 that four solid inks would make. Card printers refuse more, since it does not dry.
TOTAL_INK = 240
# Characters of an ending, or of a designer's hint. So many fit a column of a page, even in wide capitals.
PROSE = 600
STORY_HEIGHT = 24  # millimetres of the default card: six lines
NAME = 12  # characters of a symbol's name, which has to fit a token
