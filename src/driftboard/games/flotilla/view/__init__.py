"""Flotilla's view."""
