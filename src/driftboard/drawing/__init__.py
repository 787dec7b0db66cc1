"""SVG pieces, and the view model that games fill in."""
