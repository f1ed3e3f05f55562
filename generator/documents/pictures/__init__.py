"""Pictures for screens: each piece by itself, decks for virtual tabletops, and a shop page."""
