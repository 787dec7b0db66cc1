"""The pictures, worked examples and lists of the rules page."""
