// One WebSocket with a heartbeat. The server answers every message, so silence means trouble.
const HEARTBEAT_MS = 4000; // since the last message, so a busy room sends none
const HIDDEN_HEARTBEAT_MS = 30_000;
const DOUBT_MS = 1500;
const DEAD_MS = 5000;
const OPENING_MS = 8000;

export class Socket {
  // False until its first message, and again whenever an answer is overdue.
  isLive = false;
  #socket;
  #handlers;
  #heartbeat;
  #deadlines;

  // handlers: revision(), message(text), doubted() and closed(code)
  constructor(url, handlers) {
    this.#handlers = handlers;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.ping();
    this.#socket.onclose = ({ code }) => this.close(code);
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#deadlines = [setTimeout(() => this.close(), OPENING_MS)];
  }

  ping() {
    this.send({ type: "ping", revision: this.#handlers.revision() });
  }

  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ ...message, sent: Date.now() }));
    this.#deadlines ??= [
      setTimeout(() => this.#doubt(), DOUBT_MS),
      setTimeout(() => this.close(), DEAD_MS),
    ];
  }

  close(code) {
    this.#stopTimers();
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#handlers.closed(code);
  }

  #hear(text) {
    this.#stopTimers();
    const quiet = document.hidden ? HIDDEN_HEARTBEAT_MS : HEARTBEAT_MS;
    this.#heartbeat = setTimeout(() => this.ping(), quiet);
    this.isLive = true;
    this.#handlers.message(text);
  }

  #doubt() {
    this.isLive = false;
    this.#handlers.doubted();
  }

  #stopTimers() {
    clearTimeout(this.#heartbeat);
    this.#deadlines?.forEach((deadline) => clearTimeout(deadline));
    this.#deadlines = null;
  }
}
