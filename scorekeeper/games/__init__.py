"""Starting a game, its board, its guests and watchers, and its life from first deal to winner."""
