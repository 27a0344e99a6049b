"""Simulated data. Each module adds its sport to the demo through `populate(workspace)`."""
