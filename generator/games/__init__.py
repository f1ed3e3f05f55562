"""One folder a game. The rest of the program knows them through `protocol` and `registry` alone."""
