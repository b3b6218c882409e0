"""The workers that render PDFs."""

import atexit
import logging
import os
from collections.abc import Sequence

from django.conf import settings

from scorekeeper.workers.pool import CantStart, WorkerPool, module_command

logger = logging.getLogger(__name__)

# Rendering leaves a core for scoring.
WORKERS = 2 if (os.cpu_count() or 1) > 2 else 1
MAX_JOBS = 3
TIMEOUT = 45


class PdfWorkerPool(WorkerPool):
    """Renders PDFs. Each waits, and then runs, `timeout` seconds at most."""

    def __init__(
        self,
        command: Sequence[str],
        *,
        workers: int = WORKERS,
        max_jobs: int = MAX_JOBS,
        timeout: float = TIMEOUT,
    ) -> None:
        super().__init__(
            command, workers=workers, max_jobs=max_jobs, max_wait=timeout, timeout=timeout
        )
        self.lacks_pango = False

    def render(self, html: str) -> bytes:
        """Renders HTML as a PDF, or raises NotDone or one of its kinds."""
        if self.lacks_pango:
            raise CantStart
        try:
            return self.run(html.encode(errors="replace"))
        except CantStart as error:
            self.lacks_pango = True
            logger.warning("Sheets will open as pages to print, not as PDFs: %s", error)
            raise


def worker_command() -> list[str]:
    static = settings.ASSETS_DIR / "static"
    return module_command("scorekeeper.pdf.worker", str(settings.STATIC_URL), str(static))


pool = PdfWorkerPool(worker_command())
atexit.register(pool.stop)
