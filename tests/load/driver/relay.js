// Two sockets on the bare relay, taking turns.
const { once } = require("node:events");
const WebSocket = require("ws");

module.exports = class RelayTable {
  #moves = 0;

  async open([url], number) {
    const address = `${url.replace("http", "ws")}/${process.pid}-${number}`;
    this.seats = [new WebSocket(address), new WebSocket(address)];
    await Promise.all(this.seats.map((socket) => once(socket, "open")));
  }

  async move(opponentHasIt) {
    const mover = this.#moves++ % 2;
    const updates = this.seats.map((socket) => once(socket, "message"));
    this.seats[mover].send(JSON.stringify({ type: "move", at: this.#moves }));
    await updates[1 - mover];
    opponentHasIt();
    await updates[mover];
  }
};
