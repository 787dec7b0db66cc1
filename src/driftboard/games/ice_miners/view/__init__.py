"""Ice Miners at the table."""
