#!/usr/bin/env python
"""The `handfoot` command, from a checkout."""

from scorekeeper.cli import main

if __name__ == "__main__":
    main()
