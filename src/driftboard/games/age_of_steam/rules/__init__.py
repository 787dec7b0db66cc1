"""The rules of Age of Steam. Comments cite them by number, as the rules pages do."""
