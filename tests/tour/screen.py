"""Shows recorded pages to Chromium, to check them or to photograph them."""

import base64
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from playwright.sync_api import sync_playwright

from tests.support.processes.programs import require_program

_UNFOLD = "document.querySelectorAll('main details').forEach(each => each.open = true)"
_MISFITS = """() => {
  const shown = [...document.querySelectorAll("body *:not(svg *, .die *, option)")]
    .filter(each => each.checkVisibility() && !each.closest(".visually-hidden"));
  const say = (fault, each) => `${fault}: <${each.localName} id="${each.id}" `
    + `class="${each.getAttribute("class") ?? ""}"> ${each.textContent.trim().slice(0, 50)}`;
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) {
    const out = shown.filter(each => !each.closest(".table-scroll *")
      && each.getBoundingClientRect().left + each.scrollWidth > innerWidth);
    faults.push(say("scrolls sideways", out.at(-1) ?? document.body));
  }
  for (const each of shown) {
    const style = getComputedStyle(each);
    const isLabel = each.matches("button, .button, summary, label, th");
    const clips = ["hidden", "clip"].includes(style.overflowX);
    // A name may be cut short, and a box of one pixel is there for screen readers.
    if (!(isLabel || clips) || each.matches("bdi") || each.clientWidth <= 1) continue;
    const words = each.cloneNode(true);
    words.querySelectorAll("bdi").forEach(name => name.remove());
    if (!words.textContent.trim()) continue;
    const tooTall = (clips || each.matches("button, .button"))
      && each.scrollHeight > each.clientHeight + 4;
    if (each.scrollWidth > each.clientWidth + 1 || tooTall) faults.push(say("cut off", each));
  }
  return faults;
}"""
_COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"]}


class Screen:
    def __init__(self, page, server):
        self.page, self._server = page, server

    def show(self, drawing):
        self._server.html = drawing.body
        self.page.goto(f"http://127.0.0.1:{self._server.server_port}/")
        self.page.evaluate("document.fonts.ready.then(() => {})")

    def misfits(self):
        """What is too wide for the screen or its own box, folded and then unfolded."""
        folded = self.page.evaluate(_MISFITS)
        self.page.evaluate(_UNFOLD)
        return list(dict.fromkeys(folded + self.page.evaluate(_MISFITS)))

    def violations(self, themes):
        """What axe finds. Only colours differ between themes, so only their rules run twice."""
        found = []
        for index, theme in enumerate(themes):
            self.page.emulate_media(color_scheme=theme)
            options = {"resultTypes": ["violations"], **(_COLOUR_RULES if index else {})}
            for rule in Axe().run(self.page, options=options).response["violations"]:
                targets = ", ".join(node["target"][0] for node in rule["nodes"][:4])
                found.append(f"axe {rule['id']} ({theme}): {targets}")
        self.page.emulate_media(color_scheme=themes[0])
        return found

    def save_sheets(self, shots, directory):
        """Tiles (name, PNG) pairs, and yields the path of each sheet."""
        width = self.page.viewport_size["width"]
        across = max(2, 2000 // (width + 8))
        sheet = self.page.context.new_page()
        sheet.set_viewport_size({"width": across * (width + 8), "height": 100})
        directory.mkdir(parents=True, exist_ok=True)
        for number, first in enumerate(range(0, len(shots), 2 * across), 1):
            tiles = "".join(
                f"<div style='width:{width}px'>{name}<br>"
                f"<img src='data:image/png;base64,{base64.b64encode(png).decode()}'></div>"
                for name, png in shots[first : first + 2 * across]
            )
            style = "margin:0;display:flex;flex-wrap:wrap;gap:8px;background:#ccc;color:#000"
            sheet.set_content(f"<body style='{style}'>{tiles}")
            path = directory / f"sheet-{number:02}.png"
            sheet.screenshot(path=path, full_page=True)
            yield path


class _Recording(SimpleHTTPRequestHandler):
    """The page on show and the static files, less the scripts that would talk to a server."""

    def do_GET(self):
        if self.path == "/":
            self._send("text/html; charset=utf-8", self.server.html)
        elif self.path.endswith(".js") and "/js/site/" not in self.path:
            self._send("text/javascript", "")
        else:
            self.path = self.path.removeprefix("/static")
            super().do_GET()

    def _send(self, content_type, text):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.end_headers()
        self.wfile.write(text.encode())

    def end_headers(self):
        self.send_header("Cache-Control", "no-store" if self.path == "/" else "max-age=3600")
        super().end_headers()

    def log_message(self, *args):
        pass


@contextmanager
def open_screen(width, height, theme="light"):
    program = require_program(
        ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
        "apt install chromium-headless-shell, or put your system's Chromium or Chrome on PATH",
    )
    handler = partial(_Recording, directory=settings.STATICFILES_DIRS[0])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            context = playwright.chromium.launch(executable_path=program).new_context(
                viewport={"width": width, "height": height},
                color_scheme=theme,
                reduced_motion="reduce",
            )
            yield Screen(context.new_page(), server)
        finally:
            server.shutdown()
