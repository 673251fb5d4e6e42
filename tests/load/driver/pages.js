// A visitor who goes round the pages that read the database. Each page counts as a move.
const Browser = require("./browser.js");

module.exports = class PagesTable {
  #opened = 0;

  async open([url]) {
    this.browser = new Browser(url);
    const game = await this.browser.start("/play/", {});
    const room = await this.browser.start("/rooms/", { name: "Ana" });
    this.paths = ["/", "/record/", game, room];
  }

  async move(answered) {
    await this.browser.get(this.paths[this.#opened++ % this.paths.length]);
    answered();
  }
};
