"""Hockey games: how they are stored, and what counts in them."""
