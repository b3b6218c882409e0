"""`handfoot`, with its clock put back to a Unix time: python rewound.py TIME ARGUMENTS...

Cookies, codes and idle tables lapse, so a kept data folder is opened at the time that it was left.
"""

import sys
import time
from datetime import UTC, datetime
from pathlib import Path

from django.utils import timezone

if __name__ == "__main__":
    real_time = time.time
    gap = real_time() - int(sys.argv.pop(1))
    time.time = lambda: real_time() - gap
    timezone.now = lambda: datetime.fromtimestamp(time.time(), UTC)
    sys.path[0] = str(Path(__file__).parents[2])
    from scorekeeper.cli import main

    main()
