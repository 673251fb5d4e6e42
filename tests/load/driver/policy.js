// Every player holds at 20, or when holding wins.
exports.press = (banked, turnTotal) =>
  turnTotal >= 20 || banked + turnTotal >= 100 ? "hold" : "roll";
