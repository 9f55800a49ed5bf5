import assert from "node:assert/strict";
import { after, test } from "node:test";
import { generate, measures } from "../../dist/spreadlab.js";

const open = (workers) => generate("erdos-renyi", { nodes: 300, degree: 5, workers });
const net = await open(2);
after(() => net.close());
const model = { lambda: 0.25, runs: 400 };

test("the leaderboard fills in, and the truth itself wins it", async () => {
  const scores = [{ name: "Oracle", values: (await net.influence({ ...model, runs: 20_000, seed: 2 })).mean }];
  const sizes = [];
  const onPartial = ({ table }) => sizes.push(table.columns[1].values.length);
  const board = await net.compare({ ...model, scores, onPartial });
  assert.deepEqual(
    sizes,
    Array.from({ length: measures().length + 1 }, (_, i) => i + 1),
  );
  const oracle = board.standings.find(({ own }) => own);
  assert.ok(oracle.leading && Math.abs(oracle.tauA - board.ceiling) < 0.03);
  assert.match(board.verdict, /Oracle/);
  assert.deepEqual([oracle.seconds, board.skipped, board.top, board.runs], [null, [], 0.1, 400]);
  assert.match(Buffer.from(await net.table({ columns: board.table.columns })).toString(), /\nOracle,0\.\d{4},/);
});

test("the analyses hold every table and figure of both papers", async () => {
  const sources = [];
  for (const analysis of ["network", "steps", "decay", "rates", "discrimination", "accuracy"]) {
    const { figures, tables } = await net.study(analysis, { ...model, measures: ["degree", "lwc"] });
    sources.push(...[...tables, ...figures].flatMap(({ source }) => source.split("; ")).filter(Boolean));
    for (const { x, y } of figures.flatMap(({ series }) => series))
      assert.ok(x.length === y.length && y.every(Number.isFinite));
  }
  const numbered = (paper, kind, count) => Array.from({ length: count }, (_, i) => `${paper}, ${kind} ${i + 1}`);
  const [liu, zhang] = ["Liu et al. 2016", "Zhang et al. 2022"];
  assert.deepEqual(sources.sort(), [
    ...numbered(liu, "Fig.", 8),
    ...numbered(liu, "Table", 1),
    ...numbered(zhang, "Fig.", 3),
    ...numbered(zhang, "Table", 4),
  ]);
});

test("a sweep does not depend on the workers, nor on having been cancelled", async (t) => {
  const alone = await open(1);
  t.after(() => alone.close());
  const options = { ...model, measures: ["coreness", { id: "neighborhood", params: { steps: 3 } }] };
  const abort = new AbortController();
  await assert.rejects(
    alone.study("robustness", { ...options, signal: abort.signal, onPartial: () => abort.abort() }),
    {
      name: "AbortError",
    },
  );
  const study = await alone.study("robustness", options);
  assert.deepEqual(study, await net.study("robustness", options));
  assert.deepEqual(study.tables[0].columns[0].values, ["Coreness", "Neighborhood (steps 3)"]);
});

test("the methods state the settings and sources", async () => {
  const scores = [{ name: "Mine", values: net.nodes.map((_, i) => i || Number.NaN), lowIsBetter: true }];
  const text = await net.methods({ ...model, mu: 0.5, seed: 7, top: 0.07, measures: ["neighborhood"], scores });
  for (const part of [
    "λ = 0.25",
    "μ = 0.5",
    "400 runs with seed 7",
    "decay = 0.2",
    "Liu",
    "top 7% (21 nodes)",
    "lower is better; 1 node without",
  ]) {
    assert.ok(text.includes(part), `${part} is not in: ${text}`);
  }
});

test("the methods can be pasted into LaTeX", async () => {
  const scores = [{ name: "a_b&c", values: net.nodes.map(() => 1) }];
  assert.match(await net.methods({ ...model, scores, format: "latex" }), /\$\\lambda\$ = 0.25.*a\\_b\\&c.*10\\%/);
});

test("bad options are refused", async () => {
  for (const options of [
    3,
    { measures: "degree" },
    { measures: [null] },
    { measures: [] },
    { scores: [null] },
    { scores: {} },
    { onPartial: 1 },
    { tops: 1 },
  ]) {
    await assert.rejects(net.compare(options), { kind: "option" });
  }
  await assert.rejects(net.study("liu"), { kind: "option", message: /steps, decay, rates/ });
});
