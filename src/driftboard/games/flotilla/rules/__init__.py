"""Flotilla's rules."""
