// Reads each change aloud once, from a live region that no update replaces.
import { on } from "../stage.js";

const announcer = document.getElementById("announcer");
const textOf = (selector) => document.querySelector(selector)?.textContent.trim() ?? "";
const read = () => ({
  commentary: textOf("#commentary"),
  headline: textOf("#board #headline"),
  note: textOf("#note > :first-child"),
});

function announce(sentence) {
  const line = document.createElement("span");
  line.textContent = sentence;
  announcer.replaceChildren(line); // a new node is read even when the words repeat
}

let said = read();

on("shown", ({ detail }) => {
  const now = read();
  const isNew = (part) => now[part] !== said[part] || (part === "commentary" && detail.moved);
  const sentence = Object.keys(now).filter(isNew).map((part) => now[part]).join(" ").trim();
  said = now;
  if (sentence) announce(sentence);
});
