"""Results and problems as text and as JSON. Nothing here prints."""
