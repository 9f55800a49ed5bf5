// Go links in source lines and function names, with no flag to leave them out. Only stack traces read them, and
// users never see one. The offsets are those of runtime.pcHeader and runtime._func in the pinned Go.

const MAGIC = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const HEADER = { functions: 8, names: 32, namesEnd: 40, tables: 56, index: 64 };
const FUNCTION = { stack: 16, file: 20, line: 24, otherCount: 28, startLine: 36, others: 44 };

/** Zeroes them in a memory image, which saves about 130 kB of download. */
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
  // The runtime tells its own functions by name.
  for (let at = header + word(header + HEADER.names); at < header + word(header + HEADER.namesEnd); at++) {
    const end = image.indexOf(0, at);
    if (!/^(internal\/)?runtime/.test(image.toString("latin1", at, end))) image.fill(0, at, end);
    at = end;
  }
  // Tables lie end to end, and equal ones are shared, even between kinds.
  const starts = [...new Set([...lines, ...needed])].sort((a, b) => a - b);
  starts.forEach((start, i) => {
    if (!needed.has(start)) image.fill(0, tables + start, tables + (starts[i + 1] ?? start));
  });
}
