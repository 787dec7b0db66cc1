"""How the learned bot sees Flotilla, and which steps of a turn it weighs."""
