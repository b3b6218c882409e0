"""Making, joining, leaving and deleting a family."""
