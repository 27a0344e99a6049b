"""From a file to validated tables, and the workspace that keeps them."""
