"""Soccer matches: what a source says, how it is stored, and the merge of all sources."""
