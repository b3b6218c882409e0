"""Copies that outlast this computer: the second folder, and a family as one HTML file."""
