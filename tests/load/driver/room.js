// Two players in one of our rooms. Given two workers, they are on different ones.
const Browser = require("./browser.js");
const Page = require("./page.js");
const { read } = require("./snapshot.js");

module.exports = class RoomTable {
  async open(urls, _number, watchers = 0) {
    [this.host, this.guest] = [new Browser(urls[0]), new Browser(urls.at(-1))];
    this.path = await this.host.start("/rooms/", { name: "Ana" });
    await this.guest.get(this.path);
    await this.guest.act(this.path, { do: "join", name: "Ben" });
    this.pages = [this.host, this.guest].map((browser) => new Page(browser, this.path));
    this.watching = [];
    for (let count = 0; count < watchers; count++) {
      const browser = new Browser(urls[0]);
      await browser.get(this.path);
      this.watching.push(new Page(browser, this.path));
    }
    await this.#startAfter("ready");
  }

  get isOver() {
    return this.pages[0].shown.isOver;
  }

  rematch() {
    return this.#startAfter("rematch");
  }

  async move(opponentHasIt) {
    const { toMove, at } = this.pages[0].shown;
    const hasIt = (shown) => shown.at > at;
    this.pages[toMove].press(this.pages[toMove].shown.move);
    await this.pages[1 - toMove].until(hasIt);
    opponentHasIt();
    for (const page of [this.pages[toMove], ...this.watching]) await page.until(hasIt);
  }

  async #startAfter(hostsPress) {
    await this.host.act(this.path, { do: hostsPress });
    await this.guest.act(this.path, { do: "ready" });
    const { revision } = read((await this.host.act(this.path, { do: "start" })).html);
    for (const page of [...this.pages, ...this.watching]) {
      await page.until((shown) => shown.revision >= revision);
    }
  }
};
