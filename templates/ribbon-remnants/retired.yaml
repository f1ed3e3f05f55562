# Phrases that are no longer printed. A project may still have them, and its own templates may still say them.
tokens_cut_part:
  successor: tokens_block
  text: "Cut off this strip and cut it apart. The two sheets make {{ setup.length | word }} tokens."
