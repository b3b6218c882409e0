"""Installs the locked dependencies, then runs every benchmark, or those named."""

import os
import sys

from bootstrap import ROOT, hand_over, install

if __name__ == "__main__":
    # The tests' lock file, since `phone` drives a browser.
    install("requirements-test.txt")
    os.chdir(ROOT)
    hand_over("-m", "benchmarks", *sys.argv[1:])
