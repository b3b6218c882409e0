"""Online play: a table that the site deals to a family, wherever they are."""
