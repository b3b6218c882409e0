"""Where the packaged program starts. It takes `handfoot`'s commands, and with none it launches."""

import multiprocessing
import os
from pathlib import Path

if __name__ == "__main__":
    # A worker is this same program, and never returns from here.
    multiprocessing.freeze_support()
    os.environ.setdefault("FONTCONFIG_FILE", str(Path(__file__).parent / "fonts/fonts.conf"))
    from scorekeeper.cli import main

    main(default_command="launch")
