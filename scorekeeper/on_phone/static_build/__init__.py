"""The scorer as static files, for `handfoot build_site`."""
