import pytest

from piggame.project import catalogues
from tests.tour import pseudo


@pytest.fixture(scope="session")
def marked():
    return catalogues.extract()


@pytest.fixture(scope="module")
def pseudo_locale(marked, tmp_path_factory):
    directory = tmp_path_factory.mktemp("locale")
    with pseudo.installed(marked, directory, {pseudo.LANGUAGE: pseudo.disguise}):
        yield pseudo.LANGUAGE
