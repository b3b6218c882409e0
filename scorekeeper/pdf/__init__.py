"""Turning a template into a PDF, in worker processes."""
