"""How the learned bot sees a company, on any map, and which turns it weighs."""
