// Tells the server this device's time zone, so that every date is the viewer's own.
const KEEP_SECONDS = 400 * 24 * 3600;

export function tellTimeZone() {
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `zone=${zone}; path=/; max-age=${KEEP_SECONDS}; samesite=lax${secure}`;
  return zone;
}

tellTimeZone();
