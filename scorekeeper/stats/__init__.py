"""Standings, ratings, partners and records."""
