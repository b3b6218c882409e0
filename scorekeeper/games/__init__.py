"""Starting a game, its board, and its life from first deal to winner."""
