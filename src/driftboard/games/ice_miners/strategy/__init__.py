"""How bots play Ice Miners."""
