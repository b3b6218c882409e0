"""Dealt play: a game against the computer, and the lessons."""
