from django.urls import include, path

from piggame.project.operations import health
from piggame.project.views import discovery, errors, forget, home

urlpatterns = [
    path("", home.home, name="home"),
    path("forget/", forget.forget, name="forget"),
    path("forget/done/", forget.forgotten, name="forgotten"),
    path("healthz", health.healthz, name="healthz"),
    path("favicon.ico", discovery.favicon),
    path("manifest.webmanifest", discovery.manifest, name="manifest"),
    path("robots.txt", discovery.robots),
    path("sitemap.xml", discovery.sitemap, name="sitemap"),
    path("", include("piggame.urls")),
    path("", include("rooms.urls")),
    path("", include("rooms.group.urls")),
    path("", include("guide.urls")),
    path("", include("guide.practice.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
