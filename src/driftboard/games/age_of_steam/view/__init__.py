"""Age of Steam at the table."""
