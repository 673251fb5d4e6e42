"""A player that costs little CPU, so that hundreds who all poll at once do not stall the drill."""

import asyncio
import re
from urllib.parse import urlencode

from tests.load.client import Fields, Player, Refused, Snapshot


class LeanPlayer(Player):
    """Polls and presses by bare HTTP/1.0, at a fraction of what a request costs with httpx."""

    async def poll(self) -> Snapshot:
        return await self._ask("GET", "")

    async def press(self, fields: Fields) -> Snapshot:
        return await self._ask("POST", urlencode(fields))

    async def _ask(self, method: str, form: str) -> Snapshot:
        address = self.url.removeprefix("http://")
        cookies = {cookie.name: cookie.value for cookie in self._http.cookies.jar}
        headers = {
            "Host": address,
            "Origin": self.url,
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
            "X-CSRFToken": cookies["csrftoken"],
            "HX-Request": "true",
            "Content-Type": "application/x-www-form-urlencoded",
            "Content-Length": len(form),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        host, port = address.split(":")
        reader, writer = await asyncio.open_connection(host, int(port))
        try:
            writer.write(f"{method} {self.path} HTTP/1.0\r\n{lines}\r\n{form}".encode())
            head, _, body = (await reader.read()).decode(errors="replace").partition("\r\n\r\n")
        finally:
            writer.close()
        length = re.search(r"(?im)^content-length: (\d+)", head)
        if not head or (length and len(body.encode()) < int(length[1])):
            raise ConnectionResetError("The server died while it answered.")
        if (status := int(head.split()[1])) != 200:
            raise Refused(body, status)
        return Snapshot.read(body)
