"""Numbers, words, dates and text as people type and save them."""
