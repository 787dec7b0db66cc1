"""How the learned bot sees Ice Miners."""
