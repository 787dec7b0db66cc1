"""All of a component file on paper, at true size."""
