"""Where the site listens, the addresses that lead there, and what to say when those change."""

from django.conf import settings

from scorekeeper.hosting.addresses import NO_NETWORK, home_hosts
from scorekeeper.hosting.notes import read_note, write_note

DEFAULT_PORT = 8000
THIS_MACHINE_ONLY = ("localhost", "127.0.0.1", "[::1]")
_EVERYWHERE = "*"


def default_host() -> str:
    # Behind a proxy, nobody else should be able to connect and claim to be it.
    return "127.0.0.1" if settings.PUBLIC_URL else "0.0.0.0"


def note_served_address(host: str, port: int) -> None:
    """Remembers where the site listens, and the address that phones were given before."""
    everywhere = host in ("0.0.0.0", "::", "*", "")
    shown = _EVERYWHERE if everywhere else f"[{host}]" if ":" in host else host
    (settings.DATA_DIR / "address").write_text(f"{shown} {port}\n")
    before = read_note("address").get("given")
    # A start with no network says nothing of where phones will find the site.
    is_unknown = not settings.PUBLIC_URL and served_hosts()[0] == NO_NETWORK
    write_note("address", given=before if is_unknown else served_url(), before=before)


def served_hosts() -> list[str]:
    """Lists the names and addresses by which phones may reach the site, the likeliest first."""
    host, _ = _served_address()
    return home_hosts() if host == _EVERYWHERE else [host]


def served_url() -> str:
    """Returns the address where `serve` last listened, for commands, which have no request."""
    return str(settings.PUBLIC_URL) or f"http://{served_hosts()[0]}:{_served_address()[1]}"


def local_url() -> str:
    """Returns the address for this computer's own browser, which keeps off the Wi-Fi if it can."""
    host, port = _served_address()
    return str(settings.PUBLIC_URL) or f"http://{host.replace(_EVERYWHERE, '127.0.0.1')}:{port}"


def address_news() -> list[str]:
    """Says that phones can't reach the site, or that its address has changed, if either is so."""
    host = "" if settings.PUBLIC_URL else served_hosts()[0]
    if host == NO_NETWORK:
        return ["Only this computer can open that address. For phones, connect it to the Wi-Fi."]
    news = ["Only this computer can open that address."] if host in THIS_MACHINE_ONLY else []
    if (before := read_note("address").get("before")) not in (None, served_url()):
        news.append(
            f"The address has changed: it was {before}. Each phone joins again by scanning its "
            "family's code, and printed cards need printing again. No game is lost, but a score "
            "that a phone has yet to send must be entered again."
        )
    return news


def _served_address() -> tuple[str, str]:
    try:
        host, port = (settings.DATA_DIR / "address").read_text().split()
    except (OSError, ValueError):
        return _EVERYWHERE, str(DEFAULT_PORT)
    return host, port
