"""Fitting the server's connections inside the system's limit on open files."""

import sys
from contextlib import suppress

# The database's files in every thread, locks, and the pipes to the PDF workers.
_FOR_THE_SITE = 80
# The socket, and a file being sent or a large body being kept.
_FOR_A_CONNECTION = 2
_MIN_CONNECTIONS = 8


def make_room_for(connections: int) -> int:
    """Raises the limit on open files as far as needed or allowed. Returns how many then fit."""
    if sys.platform == "win32":
        return connections
    import resource

    wanted = _FOR_THE_SITE + connections * _FOR_A_CONNECTION
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return connections
    with suppress(OSError, ValueError):
        raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        limit = raised
    return max(_MIN_CONNECTIONS, (limit - _FOR_THE_SITE) // _FOR_A_CONNECTION)
