"""The charts of a soccer match."""
