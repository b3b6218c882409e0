"""Rulings on melds, the pile and going out."""
