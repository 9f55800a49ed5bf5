import type { Options, Request, Timing } from "../sides";
import { pause, ping, prepareWork } from "./library";

/** Cancels come at several moments, since a job's stages differ in how often they listen. */
const AFTER = [100, 400, 1200];

/** The longest wait from cancelling a job until the engine answers again. The call itself rejects at once. */
export async function cancelTime({ options }: Request): Promise<Timing> {
  const job = options as { method: string; options: Options };
  const work = await prepareWork(job.method, job.options);
  let longest = 0;
  for (const delay of AFTER) {
    const abort = new AbortController();
    const running = work({ signal: abort.signal }).catch((error: unknown) => {
      if (!abort.signal.aborted) throw error;
    });
    await Promise.race([running, pause(delay)]);
    const began = performance.now();
    abort.abort();
    await running;
    await ping();
    longest = Math.max(longest, performance.now() - began);
  }
  return { seconds: longest / 1000 };
}
