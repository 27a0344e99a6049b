"""The soccer Season page."""
