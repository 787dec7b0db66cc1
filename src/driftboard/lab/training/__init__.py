"""Training the network of `master` by self-play, for any game."""
