"""The hockey pages."""
