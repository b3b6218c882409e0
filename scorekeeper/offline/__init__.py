"""Keeping score with no server in reach: the installable app, and what a phone sends later."""
