"""A night's and a season's standings: their pages, settings and read-only link."""
