// Keeps pages open, and prints a line once each has its board.
// usage: node idle.js URL < seats.json   where each seat is [the room's path, its cookie]
const { json } = require("node:stream/consumers");
const { inBatches } = require("./batches.js");
const Browser = require("./browser.js");
const Page = require("./page.js");

async function main(url) {
  await inBatches(await json(process.stdin), ([path, pig]) =>
    new Page(new Browser(url, { pig }), path).until((shown) => shown.move),
  );
  console.log("open");
}

main(process.argv[2]);
