"""The charts and controls of xWin."""
