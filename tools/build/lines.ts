// Go links in a table of source lines, with no flag to leave it out. Only stack traces read it, and
// users never see one. The offsets are those of runtime.pcHeader and runtime._func in the pinned Go.

const MAGIC = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const HEADER = { functions: 8, tables: 56, index: 64 };
const FUNCTION = { stack: 16, file: 20, line: 24, otherCount: 28, startLine: 36, others: 44 };

/** Zeroes the line numbers in a memory image, which saves about 100 kB of download. Traces then show "?:0". */
export function blankLines(image: Buffer): void {
  const header = image.indexOf(MAGIC);
  if (header < 0) throw new Error("Go has changed the format of its function table.");
  const word = (at: number): number => image.readUInt32LE(at);
  const [tables, index] = [header + word(header + HEADER.tables), header + word(header + HEADER.index)];
  const [lines, needed] = [new Set<number>(), new Set<number>()];
  for (let i = 0; i < word(header + HEADER.functions); i++) {
    const record = index + word(index + 8 * i + 4);
    needed.add(word(record + FUNCTION.stack));
    for (let j = 0; j < word(record + FUNCTION.otherCount); j++) needed.add(word(record + FUNCTION.others + 4 * j));
    lines.add(word(record + FUNCTION.file)).add(word(record + FUNCTION.line));
    for (const field of [FUNCTION.file, FUNCTION.line, FUNCTION.startLine]) image.writeUInt32LE(0, record + field);
  }
  // Tables lie end to end, and equal ones are shared, even between kinds.
  const starts = [...new Set([...lines, ...needed])].sort((a, b) => a - b);
  starts.forEach((start, i) => {
    if (!needed.has(start)) image.fill(0, tables + start, tables + (starts[i + 1] ?? start));
  });
}
