"""What search engines and home screens ask for."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from piggame.web.addresses import absolute_url

_INDEXED = (
    "home",
    "piggame:start",
    "piggame:together",
    "rooms:start",
    "group:start",
    "practice:today",
    "guide:rules",
    "guide:score_sheet",
    "guide:lesson",
    "guide:methods",
    "guide:strategy",
    "guide:design",
)


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    context = {"addresses": [absolute_url(request, reverse(name)) for name in _INDEXED]}
    return render(request, "site/sitemap.xml", context, content_type="application/xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Rooms are not disallowed: chat apps must fetch their previews, and crawlers their noindex.
    sitemap = absolute_url(request, reverse("sitemap"))
    endless = "Disallow: /practice/try/\nDisallow: /strategy/design/watch/"  # each links to another
    rules = f"User-agent: *\nAllow: /\n{endless}\nSitemap: {sitemap}\n"
    return HttpResponse(rules, content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("img/icon-192.png"))


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {
            "src": static(f"img/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    fields = {
        "name": _("Pig, the dice game"),
        "short_name": "Pig",
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": "#fbf3e4",
        "theme_color": "#fbf3e4",
        "icons": icons,
    }
    return JsonResponse(fields, content_type="application/manifest+json")
