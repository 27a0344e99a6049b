"""The charts of a soccer season."""
