"""Club nights: many tables, one set of standings."""
