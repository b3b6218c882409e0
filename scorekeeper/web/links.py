"""Links that other phones can open, and their QR codes."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import SafeString, mark_safe

from scorekeeper.hosting.addresses import home_address

DEFAULT_PORT = 8000
MAX_NEXT_LENGTH = 2000
_THIS_MACHINE_ONLY = ("localhost", "127.0.0.1", "[::1]")


def site_url(request: HttpRequest) -> str:
    """Returns the site's address as other phones can reach it, which is never localhost."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    if host in _THIS_MACHINE_ONLY:
        host, _ = _served_address()
    return f"{request.scheme}://{host}{':' if port else ''}{port}"


def served_url() -> str:
    """Returns the address where `serve` last listened, for commands, which have no request."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = _served_address()
    return f"http://{host}:{port}"


def note_served_address(host: str, port: int) -> None:
    everywhere = host in ("0.0.0.0", "::", "*", "")
    shown = "*" if everywhere else f"[{host}]" if ":" in host else host
    (settings.DATA_DIR / "address").write_text(f"{shown} {port}\n")


def join_link(site: str, secret: str) -> str:
    """Returns an invitation link. The secret is in the fragment, which stays out of logs."""
    return f"{site}{reverse('families:join')}#{secret}"


def next_page(request: HttpRequest) -> str:
    """Returns the page of this site that sent the phone here and wants it back, if any did."""
    page = request.GET.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return page if is_ours and page.isprintable() and len(page) <= MAX_NEXT_LENGTH else ""


def qr_svg(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))


def _served_address() -> tuple[str, str]:
    try:
        host, port = (settings.DATA_DIR / "address").read_text().split()
    except (OSError, ValueError):
        host, port = "*", str(DEFAULT_PORT)
    return home_address() if host == "*" else host, port
