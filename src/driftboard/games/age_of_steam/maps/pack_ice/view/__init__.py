"""Pack Ice at the table."""
