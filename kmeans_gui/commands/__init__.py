"""The subcommands. They speak English and need no display."""
