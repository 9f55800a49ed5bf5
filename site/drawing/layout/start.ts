import { workerSource } from "baked:layout";
import type { Control } from "spreadlab";
import type { Links, Places, Reply } from "./protocol";

let workerUrl: string | undefined;

/** Lays out a graph in a worker of its own, which ends with the work. */
export function layOut(graph: Links, { signal, onProgress }: Required<Control>): Promise<Places> {
  // Unlike one from a URL, a Blob worker obeys the page's security policy and starts on any origin.
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  return new Promise<Places>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void =>
      typeof data === "number" ? onProgress(data) : resolve(data);
    worker.onerror = (event: ErrorEvent): void => {
      event.preventDefault();
      reject(new Error(`The picture could not be laid out: ${event.message || "the page does not allow workers"}.`));
    };
    worker.postMessage(graph);
  }).finally(() => worker.terminate());
}
