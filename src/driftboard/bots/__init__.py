"""Bots, and a search that knows no particular game."""
