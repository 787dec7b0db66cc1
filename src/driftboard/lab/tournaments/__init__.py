"""`lab tournament`: the order of some bots."""
