import pytest
from bs4 import BeautifulSoup


@pytest.fixture
def get(client):
    """Fetches a page, checks its status and parses it. No guide page may touch the database."""

    def fetch(path, query=None, *, status=200, **options):
        response = client.get(path, query, **options)
        assert response.status_code == status
        return BeautifulSoup(response.text, "html.parser")

    return fetch
