// Reads each change aloud once, from a live region that no update replaces.
import { on, stage } from "./stage.js";

const SPOKEN = ["#commentary", "#board #headline", "#note > :first-child", "[data-announce]"];

const announcer = document.getElementById("announcer");
const textOf = (selector) => stage().querySelector(selector)?.textContent.trim() ?? "";

function announce(sentence) {
  const line = document.createElement("span");
  line.textContent = sentence;
  announcer.replaceChildren(line); // a new node is read even when the words repeat
}

let said = SPOKEN.map(textOf);

on("shown", ({ detail }) => {
  const now = SPOKEN.map(textOf);
  // A move's commentary is news even if the last move's had the same words.
  const news = now.filter((text, part) => text !== said[part] || (part === 0 && detail.moved));
  const sentence = [...new Set(news)].join(" ").trim();
  said = now;
  if (sentence) announce(sentence);
});
