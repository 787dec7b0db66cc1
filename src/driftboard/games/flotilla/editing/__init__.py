"""What the component editor asks of the server."""
