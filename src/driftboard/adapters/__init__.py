"""Gymnasium, PettingZoo and OpenSpiel."""
