"""One module per menu."""
