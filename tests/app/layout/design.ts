// The full product of the sweep's factors has tens of thousands of cases. These few hundred have every
// value of each factor together with every value of each other.

const pairsOf = (row) => {
  const values = Object.entries(row).map(String);
  return values.flatMap((value, place) =>
    values.slice(0, place).map((other) => `${other} ${value}`)
  );
};

/** Each of `scenes` `count` times, with values from `factors`, and the pairs of values that never meet. */
export function cover(scenes, factors, count) {
  let chance = 1;
  const pick = (values) => values[(chance = chance * 48_271 % 0x7fff_ffff) % values.length];
  const met = new Set();
  const news = (row) => pairsOf(row).filter((pair) => !met.has(pair)).length;
  const rows = [];
  for (const scene of Array.from({ length: count }, () => scenes).flat()) {
    const candidates = Array.from({ length: 100 }, () => ({
      ...scene,
      ...Object.fromEntries(Object.entries(factors).map(([name, values]) => [name, pick(values)])),
    }));
    const gains = candidates.map(news);
    const row = candidates[gains.indexOf(Math.max(...gains))];
    rows.push(row);
    for (const pair of pairsOf(row)) met.add(pair);
  }
  const values = rows.flatMap(Object.entries);
  const wanted = [...new Set(values.map(String))];
  const missed = wanted.flatMap((one) =>
    wanted.filter((other) =>
      one.split(",")[0] !== other.split(",")[0] && !met.has(`${one} ${other}`) &&
      !met.has(`${other} ${one}`)
    ).map((other) => `${one} ${other}`)
  );
  return { rows, missed };
}
