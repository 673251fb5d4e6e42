// One browser's cookies and requests.
const { randomBytes } = require("node:crypto");
const http = require("node:http");
const { text } = require("node:stream/consumers");

const HTMX = { "HX-Request": "true" };

module.exports = class Browser {
  #agent = new http.Agent({ keepAlive: true });
  #page = randomBytes(8).toString("hex");
  #presses = 0;

  constructor(url, cookies = {}) {
    this.url = url;
    this.cookies = cookies;
  }

  get headers() {
    const cookie = Object.entries(this.cookies).map((pair) => pair.join("="));
    return { Cookie: cookie.join("; "), Origin: this.url };
  }

  get(path) {
    return this.#request("GET", path, {});
  }

  // A plain form that starts something. Returns the path that it leads to.
  async start(path, fields) {
    await this.get(path);
    return (await this.#post(path, fields, {})).location;
  }

  // A page with a script names itself in each press, and counts them.
  counted(fields) {
    return { ...fields, page: this.#page, count: `${++this.#presses}` };
  }

  // A form sent by htmx. Returns the snapshot, or where htmx is told to go.
  act(path, fields) {
    return this.#post(path, this.counted(fields), HTMX);
  }

  #post(path, fields, headers) {
    const form = {
      "Content-Type": "application/x-www-form-urlencoded",
      "X-CSRFToken": this.cookies.csrftoken,
    };
    return this.#request("POST", path, { ...form, ...headers }, `${new URLSearchParams(fields)}`);
  }

  async #request(method, path, headers, body) {
    const options = { method, agent: this.#agent, headers: { ...this.headers, ...headers } };
    const response = await new Promise((resolve, reject) => {
      http.request(this.url + path, options, resolve).on("error", reject).end(body);
    });
    const html = await text(response);
    if (response.statusCode >= 400) throw new Error(`${method}: ${response.statusCode} ${html}`);
    for (const cookie of response.headers["set-cookie"] ?? []) {
      const [, name, value] = cookie.match(/^(\w+)=([^;]*)/);
      this.cookies[name] = value;
    }
    return { html, location: response.headers.location ?? response.headers["hx-redirect"] };
  }
};
