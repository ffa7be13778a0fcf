"""The tables of each language's inflector."""
