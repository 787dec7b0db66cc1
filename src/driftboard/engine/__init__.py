"""What all games share: states, options, content files, records, random numbers and hex geometry."""
