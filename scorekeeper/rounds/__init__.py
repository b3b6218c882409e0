"""Entering, explaining and correcting one side's round."""
