"""Map files: their models, their faults and warnings on their quality."""
