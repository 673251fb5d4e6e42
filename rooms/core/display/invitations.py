"""A link to hand to someone else, with its QR code."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from markupsafe import Markup


@dataclass(frozen=True)
class Invitation:
    url: str

    @property
    def is_local(self) -> bool:
        """Whether it only works on the computer that serves it."""
        host = urlsplit(self.url).hostname or ""
        return host == "::1" or host.startswith("127.") or host.rpartition(".")[2] == "localhost"

    @property
    def qr_code(self) -> Markup:
        code = segno.make_qr(self.url, error="m")
        return Markup(code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None))
