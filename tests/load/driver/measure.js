// Plays at many tables at once. Prints a line when the warm-up is over, and then one of JSON.
// Every contender is timed by this one loop: from sending a move until the opponent has it.
// usage: node measure.js '{"table": "room", "urls": [...], "tables": 20, "seconds": 5, ...}'
const { setTimeout: sleep } = require("node:timers/promises");
const { inBatches } = require("./batches.js");

const TABLES = {
  room: "./room.js",
  computer: "./computer.js",
  pages: "./pages.js",
  relay: "./relay.js",
  peer: "../peer/table.js",
};

const plan = JSON.parse(process.argv[2]);
const Table = require(TABLES[plan.table]);
const latencies = [];
const served = new Set();
let isTiming = false;

async function play(table) {
  for (;;) {
    if (table.isOver) await table.rematch();
    if (plan.think_ms) await sleep(2 * plan.think_ms * Math.random());
    const sent = performance.now();
    await table.move(() => {
      if (!isTiming) return;
      latencies.push(performance.now() - sent);
      served.add(table);
    });
  }
}

async function main() {
  const tables = Array.from({ length: plan.tables }, () => new Table());
  await inBatches(tables, (table, number) => table.open(plan.urls, number, plan.watchers));
  tables.forEach(play);
  await sleep(plan.warm_up_seconds * 1000);

  console.log("timing");
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  isTiming = true;
  await sleep(plan.seconds * 1000);
  const seconds = (performance.now() - began) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);

  latencies.sort((a, b) => a - b);
  const at = (share) => latencies[Math.floor(latencies.length * share)];
  const result = {
    moves: latencies.length,
    seconds,
    p50_ms: at(0.5),
    p99_ms: at(0.99),
    tables_served: served.size,
    client_cpu_seconds: (user + system) / 1e6,
  };
  if (!result.moves) throw new Error("No move was answered.");
  process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit());
}

main();
