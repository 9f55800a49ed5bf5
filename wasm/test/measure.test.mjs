import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate, load, measures } from "../../dist/spreadlab.js";

const data = process.env.SPREADLAB_DATA;
const skip = !data && "SPREADLAB_DATA is not set, so the reference tables are not at hand";

async function open(t, opening) {
  const net = await opening;
  t.after(() => net.close());
  return net;
}

for (const name of ["islands", "karate", "lesmis", "football", "netscience", "email", "power"]) {
  test(`every measure matches the table of ${name}`, { skip }, async (t) => {
    const net = await open(t, load(readFileSync(`${data}/networks/${name}.txt`)));
    const table = readFileSync(`${data}/reference/${name}.measures.csv`, "utf8");
    const [[, ...columns], ...rows] = table
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    assert.deepEqual(new Set(columns.map((column) => column.split(":")[0])), new Set(measures().map(({ id }) => id)));
    const place = new Map(net.nodes.map((node, i) => [node, i]));
    for (const [c, column] of columns.entries()) {
      const [id, base, steps] = column.split(":");
      const values = await net.measure(id, base && { base, steps: Number(steps) });
      for (const [node, ...cells] of rows) {
        const [got, want] = [values[place.get(node)], Number(cells[c])];
        assert.ok(Math.abs(got - want) <= 1e-9 * want, `${column} of ${node} is ${got}, not ${want}`);
      }
    }
  });
}

test("statistics say why a figure is undefined", async (t) => {
  const net = await open(t, load("a b\nc d\n"));
  const { reasons, ...figures } = await net.stats();
  assert.deepEqual(figures, {
    nodes: 4,
    edges: 2,
    components: 2,
    largestComponent: 2,
    meanDegree: 1,
    maxDegree: 1,
    assortativity: null,
    clustering: 0,
    threshold: null,
    directed: false,
    weighted: false,
  });
  assert.deepEqual(Object.keys(reasons).sort(), ["assortativity", "threshold"]);
  assert.deepEqual(await net.meanDistance(), { mean: 1, samples: 0 });
});

test("details carry LWC's weights, the time and the sample size", async (t) => {
  const net = await open(t, generate("barabasi-albert", { nodes: 3000 }));
  const lwc = await net.measureDetails("lwc");
  assert.equal(lwc.details.length, 4);
  assert.ok(Math.abs(lwc.details.reduce((sum, { value }) => sum + value, 0) - 1) < 1e-12);
  assert.equal(lwc.samples, 0);
  const estimate = await net.measureDetails("betweenness", { samples: 500 });
  assert.equal(estimate.samples, 500);
  assert.ok(estimate.seconds > 0);
  assert.equal((await net.meanDistance({ samples: 50 })).samples, 50);
  const costs = await net.costs();
  assert.equal(Object.keys(costs.measures).length, measures().length);
  assert.ok(costs.measures.betweenness.seconds > costs.measures.degree.seconds);
});

test("the number of workers changes no score", async (t) => {
  const text = Array.from({ length: 12_000 }, (_, i) => `${i % 3001} ${(i * i) % 2999}`).join("\n");
  const [one, three] = await Promise.all([1, 3].map((workers) => open(t, load(text, { workers }))));
  for (const id of ["betweenness", "harmonic", "gravity", "lwc"]) {
    assert.deepEqual(await three.measure(id), await one.measure(id), id);
  }
});

test("a bad id or option is an option error", async (t) => {
  const net = await open(t, load("a b\nb c\n"));
  for (const [id, options] of [
    ["fame"],
    [undefined],
    ["degree", { steps: 1 }],
    ["degree", { samples: 10 }],
    ["neighborhood", { steps: 99 }],
    ["neighborhood", { decay: Number.NaN }],
    ["neighborhood", { decay: [0.2] }],
    ["neighborhood", "coreness"],
  ]) {
    await assert.rejects(net.measure(id, options), { kind: "option" }, `${id} ${JSON.stringify(options)}`);
  }
  await assert.rejects(net.meanDistance({ samples: -1 }), { kind: "option" });
});

test("a long measure reports progress, can be cancelled and leaves the network usable", async (t) => {
  const net = await open(t, generate("erdos-renyi", { nodes: 30_000 }));
  const stop = new AbortController();
  await assert.rejects(net.measure("betweenness", { signal: stop.signal, onProgress: () => stop.abort() }), {
    name: "AbortError",
  });
  assert.equal((await net.measure("betweenness", { samples: 16 })).length, 30_000);
});
