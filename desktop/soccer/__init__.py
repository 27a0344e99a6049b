"""The soccer Matches page."""
