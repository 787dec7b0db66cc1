"""Solar System at the table."""
