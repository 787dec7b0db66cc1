"""One folder for each map. The rest of the game finds them through `registry` alone."""
