"""A family's players."""
