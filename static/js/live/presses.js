// A press names the board that the player saw. It is sent, unchanged, until its fate is known: the
// server has answered it, or a stage no longer offers it. The server plays it at most once.
//
// Events on the table: "pig:pressed" and "pig:settled", with the fields of a player's own press.
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";
import { isRefusal, request } from "./requests.js";
import { emit, on, show, showsLatest, stage, table } from "./stage.js";

const REPEAT_MS = 2000;
const TOO_MANY = 429;

const pending = new Set();
let sendBySocket = () => false;

function fieldsOf(form, button) {
  const fields = Object.fromEntries(new FormData(form));
  return button?.name ? { ...fields, [button.name]: button.value } : fields;
}

const isSame = (one, other) => ["do", "game", "at"].every((name) => one[name] === other[name]);

function isOffered(fields) {
  const buttons = stage().querySelectorAll("form[data-move] button:not(.unavailable, :disabled)");
  return [...buttons].some((button) => isSame(fields, fieldsOf(button.form, button)));
}

class Press {
  #copies = 0;
  #isAnswered = false;
  #hindrance = ""; // what the server last said is in the way
  #said;
  #timer;

  constructor(fields, { isPlayers }) {
    this.fields = fields;
    this.isPlayers = isPlayers;
    pending.add(this);
  }

  // Repeats go by POST, since the socket may be what lost the first.
  async send() {
    if (this.#isAnswered) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#repeat(), REPEAT_MS);
    this.#copies += 1;
    if (this.#copies === 1 && sendBySocket(this.fields)) return;
    this.hear(await request("POST", location.href, this.fields));
  }

  hear(answer) {
    const hasStage = Boolean(answer.html) && show(answer.html);
    if (!pending.has(this)) return;
    // A limit that turns away a repeat says nothing of the copies before it.
    const isFinal = isRefusal(answer) && (answer.status !== TOO_MANY || this.#copies === 1);
    if (hasStage) {
      this.#isAnswered = true;
      clearTimeout(this.#timer);
      this.check();
    } else if (isFinal) {
      this.#settle();
      notify(answer.notice);
    } else if (!this.#isAnswered) {
      this.#hindrance = answer.notice;
      this.#sayPending();
    }
  }

  check() {
    if ((this.#isAnswered && showsLatest()) || !isOffered(this.fields)) this.#settle();
  }

  #repeat() {
    this.#sayPending();
    this.send();
  }

  #sayPending() {
    this.#said = `${word(this.isPlayers ? "sending" : "reconnecting")} ${this.#hindrance}`.trim();
    notify(this.#said, { lasting: true });
  }

  #settle() {
    clearTimeout(this.#timer);
    pending.delete(this);
    withdraw(this.#said);
    if (this.isPlayers) emit("settled", this.fields);
  }
}

export const isPressPending = () => [...pending].some((press) => press.isPlayers);

// Presses a data-move form on the page's own behalf, as for a step that has come due.
export function ask(form) {
  const fields = fieldsOf(form, form.querySelector("button"));
  const earlier = [...pending].find((press) => isSame(press.fields, fields));
  (earlier ?? new Press(fields, { isPlayers: false })).send();
}

// `send(fields)` says whether a socket took the press.
export function useSocket(send) {
  sendBySocket = send;
}

// A socket's notice names only a moment, so it settles a press only if no other shares that.
export function hearNotice({ game, at, ...answer }) {
  const named = [...pending].filter(({ fields }) => fields.game === game && fields.at === `${at}`);
  if (named.length === 1) named[0].hear(answer);
  else if (isRefusal(answer)) notify(answer.notice);
}

export function sendAgain() {
  for (const press of pending) press.send();
}

function press(event) {
  if (!event.target.matches("[data-move]")) return;
  event.preventDefault();
  event.stopPropagation(); // htmx would read the fields only when it sent them
  if (isPressPending()) return;
  const made = new Press(fieldsOf(event.target, event.submitter), { isPlayers: true });
  emit("pressed", made.fields);
  made.send();
}

table.addEventListener("submit", press, { capture: true });
on("shown", () => pending.forEach((each) => each.check()));
addEventListener("online", sendAgain);
