"""The parts of the Shot logger page."""
