// Copy and Share, for an invitation or a seat link.
const link = document.getElementById("link");
const copy = document.getElementById("copy");
const share = document.getElementById("share");

async function copyLink() {
  try {
    await navigator.clipboard.writeText(link.value);
    return true;
  } catch {
    // Plain HTTP, as on a home network, has no clipboard API.
    link.select();
    return document.execCommand("copy");
  }
}

copy.hidden = false;
copy.addEventListener("click", async () => {
  const outcome = (await copyLink()) ? "Copied" : "Selected: now copy it";
  document.getElementById("copied").textContent = outcome;
});

share.hidden = !navigator.share;
share.addEventListener("click", () => {
  navigator.share({ title: "Pig", url: link.value }).catch(() => {}); // closing the sheet rejects
});
