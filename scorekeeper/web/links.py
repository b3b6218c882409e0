"""Links that other phones can open, and their QR codes."""

from urllib.parse import urlencode

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.safestring import SafeString, mark_safe

from scorekeeper.web.reaching import THIS_MACHINE_ONLY, served_hosts

MAX_NEXT_LENGTH = 2000


def site_url(request: HttpRequest) -> str:
    """Returns the site's address as other phones can reach it, which is never localhost."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    _, port = split_domain_port(request.get_host())
    return f"{request.scheme}://{_host_for_phones(request)}{':' if port else ''}{port}"


def other_hosts(request: HttpRequest) -> list[str]:
    """Lists what a page may offer as `?at=`, in place of the host that its links have."""
    in_use = _host_for_phones(request)
    return [] if settings.PUBLIC_URL else [host for host in served_hosts() if host != in_use]


def join_link(site: str, secret: str) -> str:
    """Returns an invitation link. The secret is in the fragment, which stays out of logs."""
    return f"{site}{reverse('families:join')}#{secret}"


def next_page(request: HttpRequest) -> str:
    """Returns the page of this site that sent the phone here and wants it back, if any did."""
    page = request.GET.get("next", "")
    is_ours = page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)
    return page if is_ours and page.isprintable() and len(page) <= MAX_NEXT_LENGTH else ""


def next_query(page: str) -> str:
    """Returns the query string that passes on a page to go back to, if there is one."""
    return f"?{urlencode({'next': page}, safe='/')}" if page else ""


def qr_svg(link: str) -> SafeString:
    code = segno.make(link, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title="QR code"))


def _host_for_phones(request: HttpRequest) -> str:
    if (asked := request.GET.get("at")) and asked in served_hosts():
        return asked
    host, _ = split_domain_port(request.get_host())
    return served_hosts()[0] if host in THIS_MACHINE_ONLY else host
