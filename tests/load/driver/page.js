// A room's open page: its socket and its heartbeat. A notice or a closed socket ends the run.
const WebSocket = require("ws");
const { read } = require("./snapshot.js");

const HEARTBEAT_MS = 8000; // a real page's is 4 s in view, and 30 s when hidden

module.exports = class Page {
  shown = { revision: -1 };
  #browser;
  #socket;
  #changed;

  constructor(browser, path) {
    this.#browser = browser;
    const address = `${browser.url.replace("http", "ws")}${path}socket/`;
    this.#socket = new WebSocket(address, { headers: browser.headers });
    this.#socket.on("message", (data) => this.#receive(String(data)));
    this.#socket.on("close", (code) => {
      throw new Error(`The server closed a socket with code ${code}.`);
    });
    this.#socket.on("open", () => {
      setInterval(() => this.#send({ type: "ping", revision: this.shown.revision }), HEARTBEAT_MS);
    });
  }

  press(fields) {
    this.#send({ type: "press", fields: this.#browser.counted(fields) });
  }

  async until(condition) {
    while (!condition(this.shown)) await new Promise((resolve) => (this.#changed = resolve));
  }

  #send(message) {
    this.#socket.send(JSON.stringify(message));
  }

  #receive(text) {
    const { notice, stage } = text.startsWith("{") ? JSON.parse(text) : { stage: text };
    if (notice) throw new Error(`The server said: ${notice}`);
    if (!stage) return;
    const next = read(stage);
    if (next.revision >= this.shown.revision) this.shown = next;
    this.#changed?.();
  }
};
