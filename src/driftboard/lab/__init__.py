"""Experiments, statistics and reports."""
