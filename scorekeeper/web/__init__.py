"""What every page shares: form fields, links, error pages, middleware and static files."""
