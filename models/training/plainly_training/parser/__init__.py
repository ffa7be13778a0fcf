"""The tagger and dependency parser."""
