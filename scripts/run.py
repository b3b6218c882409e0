"""Installs the locked dependencies, then runs `handfoot` with any arguments: by default, serve."""

import sys

from bootstrap import ROOT, hand_over, install

if __name__ == "__main__":
    install("requirements.txt")
    hand_over(str(ROOT / "manage.py"), *sys.argv[1:])
