"""Who is asking, and what they may see: credentials, the checks on views, and rate limits."""
