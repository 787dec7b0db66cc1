"""Bot games as arrays, for training programs elsewhere."""
