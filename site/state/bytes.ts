// Bytes as text and as files.

type Bytes = Uint8Array<ArrayBuffer>;

/** In the alphabet that is safe in a URL. */
export function toBase64(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Bytes {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

async function through(bytes: Uint8Array, stream: CompressionStream | DecompressionStream): Promise<Bytes> {
  return new Uint8Array(await new Response(new Blob([bytes as Bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

export function gzip(bytes: Uint8Array): Promise<Bytes> {
  return through(bytes, new CompressionStream("gzip"));
}

export function gunzip(bytes: Uint8Array): Promise<Bytes> {
  return through(bytes, new DecompressionStream("gzip"));
}

const BYTES_AT_ONCE = 2 ** 23;

/** Making a Blob copies, so a large one is made a piece at a time. */
export async function blobOf(bytes: Bytes, type?: string): Promise<Blob> {
  const parts: Blob[] = [];
  for (let at = 0; at < bytes.length; at += BYTES_AT_ONCE) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    parts.push(new Blob([bytes.subarray(at, at + BYTES_AT_ONCE)]));
  }
  return new Blob(parts, { type });
}
