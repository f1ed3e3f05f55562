"""One folder a game. The rest of the program knows them through `game.Game` and `registry` alone."""
