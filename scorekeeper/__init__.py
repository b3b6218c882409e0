"""The Django project and its one app, with a package for each feature."""
