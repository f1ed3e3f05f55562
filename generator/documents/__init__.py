"""What goes on which page, for any game."""
