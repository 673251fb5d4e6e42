const AT_ONCE = 10;

// Sets up many things a few at a time, as visitors would arrive.
exports.inBatches = async (items, setUp) => {
  const waiting = items.entries();
  const work = async () => {
    for (const [number, item] of waiting) await setUp(item, number);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
};
