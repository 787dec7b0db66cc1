"""One step for each phase of Ice Miners."""
