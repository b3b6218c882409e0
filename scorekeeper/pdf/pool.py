"""The workers that render PDFs."""

import logging
import os
from functools import partial
from pathlib import Path

from django.conf import settings

from scorekeeper.pdf import worker
from scorekeeper.pdf.worker import NoPango
from scorekeeper.workers.pool import Busy, NotDone, WorkerPool
from scorekeeper.workers.site_pool import workers_in_use

logger = logging.getLogger(__name__)

# Rendering leaves a core for scoring.
WORKERS = 2 if (os.cpu_count() or 1) > 2 else 1
MAX_JOBS = 3
TIMEOUT = 45


class PdfWorkerPool(WorkerPool):
    """Renders PDFs with the files in `folder`. Each waits, then runs, up to `timeout` seconds."""

    def __init__(
        self,
        static_url: str,
        folder: Path,
        *,
        max_jobs: int = MAX_JOBS,
        timeout: float = TIMEOUT,
    ) -> None:
        self.assets = (static_url, folder)
        self.lacks_pango = False
        super().__init__(workers=WORKERS, max_jobs=max_jobs, max_wait=timeout, timeout=timeout)

    def warm_up(self) -> None:
        """Loads WeasyPrint and the fonts in the background, while somebody chooses a sheet."""
        if workers_in_use() and not self.lacks_pango:
            self.start(partial(worker.render, *self.assets, "Hand and Foot"))

    def render(self, *parts: str) -> bytes:
        """Renders pieces of HTML as one PDF, or raises NotDone or one of its kinds."""
        if self.lacks_pango:
            raise NoPango
        try:
            whole = (html.encode(errors="replace").decode() for html in parts)
            return self.call(worker.render, *self.assets, *whole)
        except Busy:
            raise
        except NoPango as error:
            self.lacks_pango = True
            self.stop()
            logger.warning("Sheets will open as pages to print, not as PDFs: %s", error)
            raise
        except Exception as error:
            logger.exception("A PDF couldn't be made.")
            raise NotDone from error


pool = PdfWorkerPool(str(settings.STATIC_URL), settings.ASSETS_DIR / "static")
