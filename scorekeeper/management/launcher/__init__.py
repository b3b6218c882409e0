"""The program that is opened from an icon: the site, with a small window."""
