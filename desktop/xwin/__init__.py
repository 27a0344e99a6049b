"""The xWin page."""
