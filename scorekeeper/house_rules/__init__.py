"""A family's own rules: writing, sharing and applying them."""
