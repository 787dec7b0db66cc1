"""Flotilla's strategy."""
