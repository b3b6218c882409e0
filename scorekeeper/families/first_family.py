"""Who may start a family, and the set-up link that a public site's first one needs."""

import datetime

from django.conf import settings
from django.db.models import Max
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from scorekeeper.models import Family

# It carries the set-up link's secret from the join page to the pages that it opens.
SETUP_COOKIE = "handfoot_setup"


def may_start_a_family() -> bool:
    """True if any visitor may. Otherwise it takes the set-up link, or a command."""
    return bool(settings.MANY_FAMILIES) or (not settings.PUBLIC_URL and _is_empty())


def may_name_a_family(request: HttpRequest) -> bool:
    """True if any visitor may start a family, or this one has the set-up link."""
    return may_start_a_family() or is_setup_secret(setup_secret_of(request))


def setup_secret_of(request: HttpRequest) -> str:
    return request.POST.get("setup") or request.COOKIES.get(SETUP_COOKIE, "")


def needs_setting_up() -> bool:
    """True of a public site with no family, where the first visitor may be a stranger."""
    return bool(settings.PUBLIC_URL) and not settings.MANY_FAMILIES and _is_empty()


def setup_secret() -> str:
    """Returns the set-up link's secret. It works until a family is made, or until tomorrow ends."""
    return _secret_of(timezone.now().date())


def is_setup_secret(secret: str) -> bool:
    today = timezone.now().date()
    days = (today, today - datetime.timedelta(days=1))
    return needs_setting_up() and any(constant_time_compare(secret, _secret_of(d)) for d in days)


def _is_empty() -> bool:
    return not Family.objects.filter(deleted_at=None).exists()


def _secret_of(day: datetime.date) -> str:
    # The newest family's id keeps a used link from working again when that family is deleted.
    newest = Family.objects.aggregate(id=Max("pk"))["id"]
    return salted_hmac("set-up", f"{day}/{newest}", algorithm="sha256").hexdigest()[:32]
