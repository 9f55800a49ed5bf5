// Go's linker cuts its data into tens of thousands of segments to skip runs of zeros. Their
// addresses gzip far worse than the zeros do, so one segment is about 100 kB less to download.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
/** A segment of memory 0 is `0, i32.const, ADDRESS, end, LENGTH, BYTES`. */
const [OPEN, END] = [[0x00, 0x41], 0x0b];

/** LEB128 padded to five bytes, which is valid both signed and unsigned. */
function leb(value: number): number[] {
  return [0, 7, 14, 21].map((shift) => ((value >> shift) & 0x7f) | 0x80).concat(value >> 28);
}

/** Returns the same module with its data in one segment, after `edit` has had that data. */
export function mergeSegments(wasm: Buffer, edit: (image: Buffer) => void): Buffer {
  let at = HEADER_BYTES;
  const read = (): number => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 0x7f) << shift;
      if (wasm[at++] < 0x80) return value;
    }
  };
  const take = (length: number): Buffer => {
    at += length;
    return wasm.subarray(at - length, at);
  };
  while (wasm[at] !== DATA_SECTION) {
    at++;
    take(read());
  }
  const before = wasm.subarray(0, ++at);
  read();
  const segments = Array.from({ length: read() }, () => {
    const [open, address, end] = [take(OPEN.length), read(), take(1)];
    if (!open.equals(Buffer.from(OPEN)) || end[0] !== END)
      throw new Error("Go's linker has changed how it writes data.");
    return { address, bytes: take(read()) };
  });
  const start = segments.reduce((lowest, { address }) => Math.min(lowest, address), Infinity);
  const image = Buffer.alloc(
    segments.reduce((top, { address, bytes }) => Math.max(top, address + bytes.length), 0) - start,
  );
  for (const { address, bytes } of segments) bytes.copy(image, address - start);
  edit(image);
  const head = [1, ...OPEN, ...leb(start), END, ...leb(image.length)];
  return Buffer.concat([before, Buffer.from([...leb(head.length + image.length), ...head]), image, wasm.subarray(at)]);
}
