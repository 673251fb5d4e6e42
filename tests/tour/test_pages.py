"""The whole tour, in a language that shows up whatever is not marked for translation."""

from contextlib import suppress
from pathlib import Path

import pytest
from django.conf import settings
from django.core.signals import request_started
from django.template import engines
from django.urls import Resolver404, URLResolver, get_resolver, resolve
from django.utils import translation
from jinja2 import Environment, Template

from piggame.display.board import fragments
from tests.tour.pseudo import unmarked_lines
from tests.tour.walks import tour
from tests.tour.walks.scenes import Drawing

ROUTES_WITHOUT_WORDS = {"healthz", "favicon.ico", "robots.txt", "sitemap.xml"}


def routes_in(resolver):
    for each in resolver.url_patterns:
        if isinstance(each, URLResolver):
            yield from routes_in(each)
        else:
            yield str(each.pattern).removeprefix("^")


@pytest.fixture
def visited_routes():
    routes = set()

    def note(environ, **kwargs):
        with suppress(Resolver404):
            routes.add(resolve(environ["PATH_INFO"]).route.removeprefix("^"))

    request_started.connect(note)
    yield routes
    request_started.disconnect(note)


@pytest.fixture
def drawn_templates(monkeypatch):
    """Those that are rendered, and those that others extend or import."""
    names = set()
    get_template, new_context = Environment.get_template, Template.new_context

    def getting(environment, name, *args, **kwargs):
        names.add(name)
        return get_template(environment, name, *args, **kwargs)

    def rendering(template, *args, **kwargs):
        names.add(template.name)
        return new_context(template, *args, **kwargs)

    monkeypatch.setattr(Environment, "get_template", getting)
    monkeypatch.setattr(Template, "new_context", rendering)
    # A template that earlier tests left ready would not ask for its imports again.
    engines.all()[0].env.cache.clear()
    for kept in fragments._macros_of, fragments._parts, fragments.fragment:
        kept.cache_clear()
    return names


def test_the_tour_reaches_every_route_and_template_and_meets_no_unmarked_text(
    db, pseudo_locale, visited_routes, drawn_templates
):
    unmarked = {}
    for drawing in tour(pseudo_locale):
        for line in unmarked_lines(drawing):
            unmarked.setdefault(line, drawing.name)

    folder = Path(settings.TEMPLATES[0]["DIRS"][0])
    templates = {path.relative_to(folder).as_posix() for path in folder.rglob("*.html")}
    faults = [
        *(f"not marked, in {scene}: {line}" for line, scene in unmarked.items()),
        *(f"no scene draws {name}" for name in templates - drawn_templates),
        *(
            f"no scene visits {route}"
            for route in set(routes_in(get_resolver())) - visited_routes - ROUTES_WITHOUT_WORDS
        ),
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("source", "is_caught"),
    [
        ("<p>Rules</p>", True),
        ("<title>{{ _('Rules') }} page</title>", True),
        ("<p>{{ _('Words that extraction never saw') }}</p>", True),
        ("<template><span>Rules</span></template>", True),
        ("<img alt='Rules'>", True),
        ("<input translate='no' aria-label='Rules'>", True),
        ("<input placeholder='Rules'>", True),
        ("<button data-copied='Rules'></button>", True),
        ("<meta property='og:title' content='Rules'>", True),
        ('<script type="application/ld+json">{"step": [{"text": "Rules"}]}</script>', True),
        ("<html lang='en'>Rules</html>", True),
        ("<p title='{{ _('Rules') }}'>{{ _('Rules') }} 12</p>", False),
        ("<cite>A</cite><code>b</code><p lang='en'>c</p><p translate='no'><b>d</b></p>", False),
    ],
)
def test_unmarked_text_is_caught_wherever_it_is(pseudo_locale, source, is_caught):
    with translation.override(pseudo_locale):
        html = engines.all()[0].from_string(source).render()
    assert bool(unmarked_lines(Drawing("sample", "text/html", html))) == is_caught
