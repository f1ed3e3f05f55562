# The paperback
book_lanes: Pencil each fragment into its lane, and copy the letters up into the ribbon.
