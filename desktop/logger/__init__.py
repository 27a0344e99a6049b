"""The Shot logger page."""
