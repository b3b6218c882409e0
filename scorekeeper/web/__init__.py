"""What every page shares: access, forms, links, error pages and middleware."""
