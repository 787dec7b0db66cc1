"""Matches, seats and storage."""
