"""From what a study counted to what it shows, and the pages that say so."""
