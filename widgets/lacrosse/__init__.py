"""Lacrosse fields, charts and the logger's controls."""
