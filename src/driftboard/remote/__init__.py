"""A program that takes a seat at a server's table."""
