"""One module per source. Each lists its readers in `READERS`."""
