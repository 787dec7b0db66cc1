"""Track on hexes. Pack Ice builds on it too."""
