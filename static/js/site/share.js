// A [data-share] button sends its data-text and data-url to the device's share sheet. Where there
// is none, or with data-share="copy", it copies them and shows its data-copied for a moment.
// In place of data-url, data-link can give the id of a link, or of a field that holds one.
const CONFIRM_MS = 2500;

async function share({ text, url }) {
  try {
    await navigator.share({ text, url });
    return true;
  } catch (error) {
    return ["AbortError", "InvalidStateError"].includes(error.name); // closed, or open already
  }
}

async function copy(message, button) {
  try {
    await navigator.clipboard.writeText(message);
    return true;
  } catch {
    // Plain HTTP, as on a home network, has no clipboard API.
    const field = Object.assign(document.createElement("textarea"), { value: message });
    Object.assign(field, { className: "visually-hidden", readOnly: true });
    button.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    button.focus();
    return isCopied;
  }
}

function confirmCopy(button) {
  const { copied } = button.dataset;
  if (button.textContent === copied) return;
  const label = [...button.childNodes];
  button.replaceChildren(copied);
  setTimeout(() => button.textContent === copied && button.replaceChildren(...label), CONFIRM_MS);
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-share]");
  if (!button) return;
  const { text, link } = button.dataset;
  const source = link && document.getElementById(link);
  const address = source ? (source.href ?? source.value) : button.dataset.url;
  const url = address && new URL(address, location.href).href;
  if (navigator.share && button.dataset.share !== "copy" && (await share({ text, url }))) return;
  const message = [text, url].filter(Boolean).join("\n");
  if (await copy(message, button)) confirmCopy(button);
  else prompt(button.textContent.trim(), message);
});

function reveal() {
  for (const button of document.querySelectorAll("[data-share]")) {
    button.hidden = false;
    button.setAttribute("aria-live", "polite");
  }
}

document.addEventListener("pig:morphed", reveal);
reveal();
