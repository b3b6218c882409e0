"""Where each tab leads, and the More page."""
