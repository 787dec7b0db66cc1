"""Hexes at the table."""
