"""What the pieces look like. Nothing here knows a position."""
