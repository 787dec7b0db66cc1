"""Flotilla's files."""
