"""The page for whoever runs the site: its families, backups and second folder."""
