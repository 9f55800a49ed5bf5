import { fileOrigin } from "../state/origin";
import type { Store } from "../state/store";

/** Several files open side by side. */
export async function openFiles(store: Store, files: File[], keep: boolean = false): Promise<void> {
  for (const [i, file] of files.entries()) {
    const opened = await store.open({ origin: fileOrigin(file), keep: keep || i > 0 });
    if (opened) continue;
    const rest = files.slice(i + 1).map(({ name }) => name);
    if (rest.length > 0)
      store.notice.value = { problem: true, text: `Stopped at ${file.name}. Not opened: ${rest.join(", ")}.` };
    return;
  }
}

export function openText(store: Store, text: string, keep: boolean = false): Promise<boolean> {
  return store.open({ origin: { kind: "file", blob: new Blob([text]), name: "Pasted text", pasted: true }, keep });
}
