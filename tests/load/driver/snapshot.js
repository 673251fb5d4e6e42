const { press } = require("./policy.js");

// What a player needs from a rendered board. A lobby has only a revision.
exports.read = (html) => {
  const data = (name) => html.match(`data-${name}="([^"]*)"`)?.[1];
  const revision = Number(data("revision"));
  if (!data("move")) return { revision };
  const [game, at] = data("move").split(":");
  const toMove = Number(data("to-move"));
  const banked = Number(data(`seat="${toMove}" data-banked`));
  const member = html.match(/name="member" value="([^"]*)"/)?.[1];
  const move = { do: press(banked, Number(data("turn-total"))), game, member, at };
  return { revision, toMove, move, at: Number(at), isOver: data("winner") !== undefined };
};
