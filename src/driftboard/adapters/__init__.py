"""OpenSpiel and PettingZoo."""
