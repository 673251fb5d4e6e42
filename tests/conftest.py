import pytest
from hypothesis import settings as hypothesis_settings

from piggame.project import catalogues
from piggame.web import limits, uptime
from tests.support.clock import Clock
from tests.support.processes.prepared import prepare_once
from tests.support.slow_work import slow_work_on_a_thread  # noqa: F401
from tests.support.visitor import Visitor

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def translations():
    catalogues.compile_if_changed()


@pytest.fixture(autouse=True)
def fresh_limits():
    for limit in vars(limits).values():
        if isinstance(limit, limits.RateLimit):
            limit.start_window()


@pytest.fixture(autouse=True)
def long_up(monkeypatch):
    """Whatever outage an earlier test has staged."""
    monkeypatch.setattr(uptime, "_up_since", uptime.LONG_AGO)
    monkeypatch.setattr(uptime, "_beat_at", None)
    monkeypatch.setattr(uptime, "_stretches", [])


@pytest.fixture(scope="session")
def prepared(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return prepare_once(own if worker_id == "master" else own.parent)


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    # Not timezone.now itself: the models' defaults hold that function already.
    monkeypatch.setattr("django.utils.timezone.datetime", clock)
    return clock


@pytest.fixture
def stranger(db):
    return Visitor()
