"""Loading and changing stored games. Nothing else writes an entry or commits a change."""
