// A message above the page, which goes away by itself.
const SHOWN_MS = 10_000;
const notice = document.getElementById("notice");
let timer;

export function notify(text, { lasting = false } = {}) {
  clearTimeout(timer);
  notice.textContent = text;
  if (text && !lasting) timer = setTimeout(() => notify(""), SHOWN_MS);
}
