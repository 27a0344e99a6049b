"""Qt parts: values in, signals out."""
