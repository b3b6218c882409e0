"""Rules in plain sentences, and comparisons between them."""
