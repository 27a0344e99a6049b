"""The charts and controls of hockey."""
