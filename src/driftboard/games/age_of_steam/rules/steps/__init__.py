"""One step for each phase that all maps have."""
