"""How bots play Age of Steam."""
