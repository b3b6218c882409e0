"""Scoring with no server: a family out of reach, games with no family, and their static build."""
