"""The bot that learns: what it sees, the network that judges that, and how it finds a turn."""
