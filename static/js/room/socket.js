// One WebSocket with a heartbeat. It has no send queue, so nothing is ever replayed.
const HEARTBEAT_MS = 8000;
const ANSWER_MS = 4000;

export class Socket {
  isLive = false;
  #socket;
  #handlers;
  #deadline;
  #heartbeat;

  // handlers: revision(), message(text) and closed(code)
  constructor(url, handlers) {
    this.#handlers = handlers;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.ping();
    this.#socket.onclose = ({ code }) => this.close(code);
    this.#socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      this.isLive = true;
      handlers.message(data);
    };
    this.#heartbeat = setInterval(() => this.ping(), HEARTBEAT_MS);
    this.#deadline = setTimeout(() => this.close(), 2 * ANSWER_MS);
  }

  ping() {
    this.send({ type: "ping", revision: this.#handlers.revision() });
  }

  // The server answers every message, so silence means that the socket is dead.
  send(message) {
    if (this.#socket.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify({ ...message, sent: Date.now() }));
    this.#deadline ??= setTimeout(() => this.close(), ANSWER_MS);
  }

  close(code) {
    this.#stopWaiting();
    clearInterval(this.#heartbeat);
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#handlers.closed(code);
  }

  #stopWaiting() {
    clearTimeout(this.#deadline);
    this.#deadline = null;
  }
}
