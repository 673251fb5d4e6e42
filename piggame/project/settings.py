"""Every setting that an operator can change is listed in docs/hosting.md."""

from operator import attrgetter
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.http.request import split_domain_port
from django.utils.crypto import salted_hmac
from platformdirs import user_data_path

from piggame.project import data_dir, environment
from piggame.project.serving import interfaces

# A wheel carries templates/ and static/ inside this package; a checkout has them at its top.
_PACKAGE = Path(__file__).resolve().parent
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent.parent

DEBUG = environment.flag("PIG_DEBUG")
PIG_DATA_DIR = environment.directory("PIG_DATA_DIR", user_data_path("piggame"))
data_dir.create(PIG_DATA_DIR)
_own_key = environment.secret("PIG_SECRET_KEY", data_dir.SHORTEST_KEY)
SECRET_KEY = _own_key or data_dir.secret_key(PIG_DATA_DIR)

# Addresses

PIG_PORT = environment.number("PORT", 8000, least=0, most=65_535)
PIG_PUBLIC_URL = environment.origin("PIG_PUBLIC_URL")
PIG_LAN_URL = ""  # set by `serve --lan`
_HTTPS = PIG_PUBLIC_URL.startswith("https:")
# `serve` speaks plain HTTP, so an https address tells us that a proxy is in front of it.
PIG_BEHIND_PROXY = environment.flag("PIG_BEHIND_PROXY", default=_HTTPS)

ALLOWED_HOSTS = interfaces.own_hosts()
if PIG_PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PIG_PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PIG_PUBLIC_URL]
if PIG_BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    USE_X_FORWARDED_HOST = bool(PIG_PUBLIC_URL)  # a tunnel may put a name of its own in Host

CSRF_COOKIE_SECURE = _HTTPS
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "piggame.project.views.errors.csrf_failure"
# Without a proxy's word every request looks insecure, and would be redirected for ever.
SECURE_SSL_REDIRECT = _HTTPS and PIG_BEHIND_PROXY
SECURE_SSL_HOST = urlsplit(PIG_PUBLIC_URL).netloc or None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _HTTPS else 0
# Browsers ignore this header on plain HTTP, as on a LAN, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _HTTPS else None
# HSTS for subdomains, and preloading, bind the operator's whole domain: not ours to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Limits

PIG_MAX_REQUEST_BYTES = environment.number("PIG_MAX_REQUEST_BYTES", 65_536, least=1024)
PIG_MAX_MESSAGE_BYTES = environment.number("PIG_MAX_MESSAGE_BYTES", 1024, least=256)
PIG_MAX_ACTIONS = environment.number("PIG_MAX_ACTIONS", 1200)
PIG_MAX_REACTIONS = environment.number("PIG_MAX_REACTIONS", 10)
# A school is one address: these two allow for ten classes of forty.
PIG_MAX_NEW_GAMES = environment.number("PIG_MAX_NEW_GAMES", 4000)
PIG_MAX_WRONG_CODES = environment.number("PIG_MAX_WRONG_CODES", 2000)
PIG_MAX_LONG_REVIEWS = environment.number("PIG_MAX_LONG_REVIEWS", 5)
PIG_MAX_SOCKETS = environment.number("PIG_MAX_SOCKETS", 12)
PIG_MAX_WATCHERS = environment.number("PIG_MAX_WATCHERS", 50, least=0)
PIG_MAX_MOVES = environment.number("PIG_MAX_MOVES", 5000)
PIG_KEEP_DAYS = environment.number("PIG_KEEP_DAYS", 30, most=36_500)
DATA_UPLOAD_MAX_MEMORY_SIZE = PIG_MAX_REQUEST_BYTES

# Patience in rooms

PIG_AWAY_SECONDS = environment.number("PIG_AWAY_SECONDS", 45)
PIG_IDLE_SECONDS = environment.number("PIG_IDLE_SECONDS", 90)
PIG_STILL_LOBBY_SECONDS = environment.number("PIG_STILL_LOBBY_SECONDS", 300)
PIG_LOST_SEAT_SECONDS = environment.number("PIG_LOST_SEAT_SECONDS", 120)
PIG_REMOVE_SECONDS = environment.number("PIG_REMOVE_SECONDS", 300)
PIG_SEAT_LINK_SECONDS = environment.number("PIG_SEAT_LINK_SECONDS", 600)
PIG_COMPUTER_PAUSE_MS = environment.number("PIG_COMPUTER_PAUSE_MS", 600, least=0)

# Storage

DATABASES: dict[str, dict[str, Any]]
if _postgres := environment.postgres("DATABASE_URL"):
    DATABASES = {
        "default": {
            **_postgres,
            "ENGINE": "piggame.project.postgresql",
            "OPTIONS": {"connect_timeout": 3, **_postgres.get("OPTIONS", {})},
            "CONN_HEALTH_CHECKS": True,
            "DISABLE_SERVER_SIDE_CURSORS": True,  # they do not survive PgBouncer
        }
    }
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": PIG_DATA_DIR / data_dir.DATABASE_FILE,
            "CONN_MAX_AGE": None,  # to open one takes longer than most requests do
            "OPTIONS": {
                "init_command": (
                    "PRAGMA journal_mode=WAL;"
                    # A commit is on the disk itself, which on macOS takes the second as well.
                    "PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
                    "PRAGMA secure_delete=ON"  # a name that is deleted is overwritten
                ),
                # Writers queue for the lock instead of failing with "database is locked".
                "transaction_mode": "IMMEDIATE",
                "timeout": 3,  # and then the player is told, before their page gives up
            },
        }
    }
PIG_DATABASE_DEADLINES = False  # set by `serve`, since a migration may rightly take long
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
PIG_ONE_CORE = environment.flag("PIG_ONE_CORE", default=True)

CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
    "prepared": {  # what the static files and translations were made from
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": PIG_DATA_DIR / "prepared",
        "TIMEOUT": None,
    },
}

REDIS_URL = environment.redis_url("REDIS_URL")
CHANNEL_LAYERS: dict[str, dict[str, Any]]
if REDIS_URL:
    # Redis passes a message to subscribers in all of its databases, so each site has a prefix.
    _site = salted_hmac(
        "channel layer", PIG_PUBLIC_URL + urlsplit(REDIS_URL).path, SECRET_KEY, algorithm="sha256"
    )
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "piggame.project.serving.shared_layer.SharedChannelLayer",
            "CONFIG": {"hosts": [REDIS_URL], "prefix": f"pig.{_site.hexdigest()[:16]}."},
        }
    }
else:
    CHANNEL_LAYERS = {
        "default": {"BACKEND": "piggame.project.serving.channel_layer.LocalChannelLayer"}
    }

# The site

INSTALLED_APPS = [
    "piggame.project",
    "daphne",
    "django.contrib.staticfiles",
    "django_htmx",
    "piggame",
    "rooms",
    "rooms.group",
    "guide",
]
MIDDLEWARE = [
    "django_htmx.middleware.HtmxMiddleware",  # first, because every error page asks it
    "piggame.web.languages.SpeakViewersLanguage",
    "piggame.web.time_zones.keep_viewers_time",
    "piggame.project.middleware.ExplainRedirectLoop",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "piggame.project.middleware.content_security_policy",
    "piggame.project.middleware.refuse_long_addresses",
    "piggame.project.middleware.CommonExceptForHealthCheck",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "piggame.web.browsers.remember_browser",
    "piggame.project.middleware.ExplainFailures",
]
ROOT_URLCONF = "piggame.project.urls"
ASGI_APPLICATION = "piggame.project.asgi.application"

# Jinja2, because a board is rendered for every viewer of every move.
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {"environment": "piggame.project.jinja.environment"},
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = PIG_DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "piggame.project.serving.assets.BundlingStorage"}}

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("zh-hans", "简体中文"),
]
LANGUAGE_COOKIE_NAME = "lang"
LOCALE_PATHS = [PIG_DATA_DIR / "locale"]  # compiled from piggame/locale when the server starts
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {
            "()": "piggame.project.serving.logs.SafeFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s %(message)s",
        }
    },
    "filters": {
        "brief": {
            "()": "piggame.project.serving.logs.WithoutTraceback",
            "loggers": ["channels_redis", "django.security"],
        },
        "faults": {"()": "django.utils.log.CallbackFilter", "callback": attrgetter("exc_info")},
        "calm": {"()": "piggame.project.serving.logs.WithoutRepeats"},
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "formatter": "line",
            "filters": ["brief", "calm"],
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # piggame.requests has a line for every 4xx and 503. Django's is wanted for its traceback.
        "django.request": {"level": "ERROR", "filters": ["faults"]},
        "piggame": {"level": "INFO"},
        "piggame.requests": {
            "level": "INFO" if environment.flag("PIG_LOG_REQUESTS", default=True) else "WARNING"
        },
        "rooms": {"level": "INFO"},
    },
}
