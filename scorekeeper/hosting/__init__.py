"""Running the site on a machine: its environment, addresses, database, backups and logs."""
