"""The pages of dealt play."""
