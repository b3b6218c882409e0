"""Django's settings. What a host may set is listed in docs/hosting.md."""

import os
from importlib.metadata import version
from pathlib import Path
from urllib.parse import urlsplit

from scorekeeper.hosting import environment
from scorekeeper.hosting.addresses import HOME_NAMES, HomeHosts, named_hosts

_package = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package.
ASSETS_DIR = _package if (_package / "templates").is_dir() else _package.parent
DATA_DIR = environment.data_dir()

DEBUG = environment.flag("HANDFOOT_DEBUG")
SECRET_KEY = environment.secret_key(DATA_DIR)
PUBLIC_URL = environment.public_url()
HOUSE_PASSWORD = os.environ.get("HANDFOOT_HOUSE_PASSWORD", "")
MANY_FAMILIES = environment.flag("HANDFOOT_MANY_FAMILIES") or bool(HOUSE_PASSWORD)

_hosts = [*named_hosts(), "localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS: list[str] = HomeHosts([*_hosts, *HOME_NAMES])
if PUBLIC_URL:
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", *_hosts]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These ask for includeSubDomains and preload, which would bind the host's other sites.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header on plain http, and complain of it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

INSTALLED_APPS = [
    "scorekeeper",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "scorekeeper.web.middleware.CompressTextMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "scorekeeper.web.middleware.strict_headers",
    "scorekeeper.access.credentials.middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "scorekeeper.navigation.preferences.remember_place",
    "scorekeeper.web.answered_forms.AnsweredDraftMiddleware",
    "scorekeeper.web.middleware.DatabaseErrorMiddleware",
    "scorekeeper.workers.middleware.BusyWorkerMiddleware",
    "scorekeeper.web.health.DatabaseFileMiddleware",
]
ROOT_URLCONF = "scorekeeper.urls"
WSGI_APPLICATION = "scorekeeper.wsgi.application"
# Whether a server's threads hand imports, exports and long stats to worker processes.
USE_WORKERS = True
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    ["scorekeeper.web.template_loader.Loader"],
                )
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.l10n",
                "django.templatetags.static",
                "scorekeeper.template_tags",
            ],
        },
    }
]
FORM_RENDERER = "scorekeeper.web.forms.FormRenderer"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Credentials take their age and `secure` from these. Sessions are only read, from release 1.0.0.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
SESSION_COOKIE_NAME = "handfoot_session"
CSRF_FAILURE_VIEW = "scorekeeper.web.errors.stale_form"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
DATA_UPLOAD_MAX_NUMBER_FIELDS = 3000
MAX_REQUEST_SIZE = 21 * 1024 * 1024

USE_I18N = False
HOST_ZONE = environment.host_zone()
TIME_ZONE = environment.zone_name(HOST_ZONE)

_static = ASSETS_DIR / "static"
# The first folder that has a file serves it.
STATICFILES_DIRS = [_static / "dist", _static]
STATIC_URL = f"/static/{environment.static_release(_static)}-{version('django-htmx')}/"
# Served from where they lie, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0 if DEBUG else 365 * 24 * 60 * 60

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "scorekeeper.hosting.logs.RedactingFormatter"}},
    "filters": {"seldom": {"()": "scorekeeper.hosting.logs.OnceAMinute"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "scorekeeper.web.health": {"filters": ["seldom"]},
        "scorekeeper.web.waiting": {"filters": ["seldom"]},
        "scorekeeper.management.maintenance": {"filters": ["seldom"]},
        "uvicorn.error": {"filters": ["seldom"]},
        "asyncio": {"filters": ["seldom"]},
    },
}
