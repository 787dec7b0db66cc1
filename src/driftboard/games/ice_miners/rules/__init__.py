"""The rules of Ice Miners. Comments cite them by number, as the rules page does."""
