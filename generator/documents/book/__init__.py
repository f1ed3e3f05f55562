"""A paperback of all the kits, and its cover."""
