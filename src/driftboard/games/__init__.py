"""The games. Each registers a `Box` under the entry point group `driftboard.games`."""
