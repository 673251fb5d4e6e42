// The server does not know the viewer's time zone, so it writes UTC and this puts it right.
const page = document.documentElement.lang;
const ownVariants = navigator.languages.filter((tag) => tag.startsWith(page));
const format = new Intl.DateTimeFormat([...ownVariants, page], {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

for (const time of document.querySelectorAll("time[data-local]")) {
  time.textContent = format.format(new Date(time.dateTime));
}
