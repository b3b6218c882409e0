"""The Django project and its one app, with a package for each feature."""

__version__ = "1.2.0"
