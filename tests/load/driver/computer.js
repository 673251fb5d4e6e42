// One player against the computer. Each move of either side is a POST, answered with the board.
const Browser = require("./browser.js");
const { read } = require("./snapshot.js");

module.exports = class ComputerTable {
  async open([url]) {
    this.browser = new Browser(url);
    await this.#goTo(await this.browser.start("/play/", {}));
  }

  get isOver() {
    return this.shown.isOver;
  }

  async rematch() {
    await this.#goTo((await this.browser.act(this.path, { do: "rematch" })).location);
  }

  async move(answered) {
    const { toMove, move } = this.shown;
    const fields = toMove === 0 ? move : { ...move, do: "continue" };
    this.shown = read((await this.browser.act(this.path, fields)).html);
    if (this.shown.move.at === move.at) throw new Error("A move was not played.");
    answered();
  }

  async #goTo(path) {
    this.path = path;
    this.shown = read((await this.browser.get(path)).html);
  }
};
