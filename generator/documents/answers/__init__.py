"""The files that hold spoilers, and how each keeps them covered."""
