// A link may have chosen the language, which a cookie now keeps. It comes out of the address, or
// a friend who is sent this page would get it too.
const fields = location.search.slice(1).split("&");
const rest = fields.filter((field) => !field.startsWith("lang="));

if (rest.length < fields.length) {
  const address = new URL(location.href);
  address.search = rest.join("&");
  history.replaceState(history.state, "", address);
}
