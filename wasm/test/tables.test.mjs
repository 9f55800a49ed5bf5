import assert from "node:assert/strict";
import { after, test } from "node:test";
import { load } from "../../dist/spreadlab.js";

const net = await load("a b");
after(() => net.close());
const write = async (options) => Buffer.from(await net.table(options)).toString();
const columns = [
  { name: "Node", values: ["=1+1", "<b>", "a_b&c é"] },
  { name: "Rank", values: Int32Array.of(1, 2, 3) },
  { name: "Score", values: [-0.5, Number.NaN, 2], digits: 1 },
];

test("names stay text and numbers stay numbers", async () => {
  assert.equal(await write({ columns }), "\uFEFFNode,Rank,Score\r\n'=1+1,1,-0.5\r\n<b>,2,\r\na_b&c é,3,2.0\r\n");
  const latex = await write({ columns, format: "latex", caption: "100%" });
  for (const part of ["\\caption{100\\%}", "\\textless{}b\\textgreater{} & 2 & --", "a\\_b\\&c é & 3 & 2.0"]) {
    assert.ok(latex.includes(part), part);
  }
});

test("order picks the rows, even none", async () => {
  assert.match(await write({ columns, order: Int32Array.of(1) }), /Score\r\n<b>,2,\r\n$/);
  assert.match(await write({ columns, order: new Int32Array() }), /Score\r\n$/);
});

test("a malformed table is refused", async () => {
  const ragged = [...columns, { name: "x", values: [1] }];
  const mixed = [{ name: "x", values: ["a", 1] }];
  for (const options of [
    undefined,
    {},
    { columns: ragged },
    { columns: mixed },
    { columns, order: [3] },
    { columns, format: "pdf" },
  ]) {
    await assert.rejects(net.table(options), { kind: "option" });
  }
});
