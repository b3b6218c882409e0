"""The whole table: invitations to a game, polling, the big board and the log."""
