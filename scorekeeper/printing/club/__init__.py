"""A club night on paper: the draw, slips for tables, tally cards and the standings."""
