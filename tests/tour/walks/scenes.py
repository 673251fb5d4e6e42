"""What a scene is. A walk plays in English, and yields a scene wherever there is one to draw."""

from dataclasses import dataclass, field

from tests.support.visitor import Visitor

# All that people type on the tour. The widest name comes third.
NAMES = ("Ana", "Ben", "Maximiliane Wolkenau", "Dev", "Eli", "Fay")


@dataclass
class Scene:
    name: str
    visitor: Visitor
    url: str = ""  # or else the page that the visitor is on
    post: dict | None = None
    status: int = 200
    headers: dict = field(default_factory=dict)

    def draw(self, language):
        client, url = self.visitor.client, self.url or self.visitor.url
        headers = {"Accept-Language": language}
        if self.post is None:
            return client.get(url, headers=headers | self.headers, follow=True)
        if token := client.cookies.get("csrftoken"):
            headers["X-CSRFToken"] = token.value
        return client.post(url, self.post, headers=headers | self.headers, follow=True)


@dataclass
class Drawing:
    name: str
    content_type: str
    body: str

    @property
    def is_page(self):
        return self.body.lstrip().startswith("<!doctype html>")
