"""The tables that pages show and exports write."""
