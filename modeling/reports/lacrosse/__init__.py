"""Lacrosse games, seasons and models in words and tables."""
