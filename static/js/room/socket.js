// One WebSocket with a heartbeat. The server answers every message once, and in order, so silence
// means trouble.
import { revision, show } from "../live/stage.js";

const HEARTBEAT_MS = 4000; // since the last frame, so a busy room sends none
const HIDDEN_HEARTBEAT_MS = 30_000;
const DOUBT_MS = 1500; // or twice as long as the last answer took, on a line that is just slow
const LONGEST_DOUBT_MS = 4000;
const DEAD_MS = 5000;
const OPENING_MS = 8000;

export class Socket {
  // False until its first frame, and again whenever an answer is overdue.
  isLive = false;
  #socket;
  #handlers;
  #unanswered = [];
  #lastNotice;
  #hasSpoken = false;
  #heartbeat;
  #deadlines;
  #waitingSince = null;
  #lastWait = 0;

  // handlers: heard(socket, isFirst), doubted() and closed(socket, code, notice)
  constructor(url, handlers) {
    this.#handlers = handlers;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => this.ping();
    this.#socket.onclose = ({ code }) => this.close(code);
    this.#socket.onmessage = ({ data }) => this.#hear(data);
    this.#deadlines = [setTimeout(() => this.close(), OPENING_MS)];
  }

  ping() {
    this.#send({ type: "ping", revision });
  }

  // Why the socket is about to be closed comes with no count, and is no press's fate.
  async press(fields) {
    const answer = await this.#send({ type: "press", fields });
    return answer.count === fields.count ? { ...answer, isDone: !answer.status } : {};
  }

  close(code) {
    this.abandon();
    this.#handlers.closed(this, code, this.#lastNotice);
  }

  abandon() {
    this.#stopTimers();
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #send(message) {
    return new Promise((resolve) => {
      if (this.#socket.readyState !== WebSocket.OPEN) return;
      this.#expectAnswer();
      this.#socket.send(JSON.stringify(message));
      this.#unanswered.push({ resolve, askedAt: revision });
    });
  }

  #hear(text) {
    const isBroadcast = !text.startsWith("{");
    const answer = isBroadcast ? { stage: text } : JSON.parse(text);
    this.#lastNotice = answer.notice;
    if (answer.status && !this.#hasSpoken) return; // it is being turned away, and will be closed
    const question = isBroadcast ? null : this.#unanswered.shift();
    if (this.#waitingSince !== null) this.#lastWait = performance.now() - this.#waitingSince;
    this.#stopTimers();
    const quiet = document.hidden ? HIDDEN_HEARTBEAT_MS : HEARTBEAT_MS;
    this.#heartbeat = setTimeout(() => this.ping(), quiet);
    if (this.#unanswered.length) this.#expectAnswer();
    const isFirst = !this.#hasSpoken;
    this.isLive = this.#hasSpoken = true;
    this.#handlers.heard(this, isFirst);
    if (answer.stage) show(answer.stage, question?.askedAt);
    question?.resolve(answer);
  }

  #expectAnswer() {
    if (this.#deadlines) return;
    const patience = Math.min(Math.max(DOUBT_MS, 2 * this.#lastWait), LONGEST_DOUBT_MS);
    this.#waitingSince = performance.now();
    this.#deadlines = [
      setTimeout(() => this.#doubt(), patience),
      setTimeout(() => this.close(), DEAD_MS),
    ];
  }

  #doubt() {
    if (!this.isLive) return;
    this.isLive = false;
    this.#handlers.doubted();
  }

  #stopTimers() {
    clearTimeout(this.#heartbeat);
    this.#deadlines?.forEach((deadline) => clearTimeout(deadline));
    this.#deadlines = this.#waitingSince = null;
  }
}
