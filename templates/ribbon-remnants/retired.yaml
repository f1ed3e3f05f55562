# Phrases that are no longer printed. A project may still have them, and its own templates may still say them.
tokens_cut_part:
  successor: tokens_block
  text: "Cut off this strip and cut it apart. The two sheets make {{ setup.length | word }} tokens."
hint_join_open:
  successor: hint_join
  text: Find the overlap that your tokens allow. Then treat the pair as one longer piece.
hint_scarce_open:
  successor: hint_scarce_symbol
  text: Try each way to share it, and see which leaves room for the other fragments.
book_lanes:
  successor: short_rules
  text: Pencil each fragment into its lane, and copy the letters up into the ribbon.
