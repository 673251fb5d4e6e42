// Two players in a match on the peer.
const { io } = require("socket.io-client");
const { press } = require("../driver/policy.js");

const next = (socket, event) => new Promise((done) => socket.once(event, (_, body) => done(body)));

module.exports = class PeerTable {
  #games = 0;

  async open([url], number) {
    this.name = `${process.pid}-${number}`;
    this.seats = [0, 1].map(() => io(`${url}/pig`, { transports: ["websocket"], forceNew: true }));
    await this.rematch();
  }

  get isOver() {
    return Boolean(this.state.ctx.gameover);
  }

  async rematch() {
    this.match = `${this.name}-${this.#games++}`;
    for (const [seat, socket] of this.seats.entries()) {
      socket.emit("sync", this.match, String(seat), undefined, 2);
      this.state = (await next(socket, "sync")).state;
    }
  }

  async move(opponentHasIt) {
    const playerID = this.state.ctx.currentPlayer;
    const type = press(this.state.G.banked[playerID], this.state.G.turn);
    const updates = this.seats.map((socket) => next(socket, "update"));
    const action = { type: "MAKE_MOVE", payload: { type, args: [], playerID } };
    this.seats[playerID].emit("update", action, this.state._stateID, this.match, playerID);
    this.state = await updates[1 - playerID];
    opponentHasIt();
    await updates[playerID];
  }
};
