"""Lacrosse: field geometry, xG and xGOT, and summaries."""
