"""The parts of the Data page, and the dialogs of a load."""
