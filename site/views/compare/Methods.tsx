import type { JSX } from "preact";
import { useLab } from "../../state/context";
import { useTask } from "../../state/task";
import { CopyBox } from "../../ui/CopyBox";
import { Status } from "../../ui/Status";
import { compareOptions } from "./request";

/** The settings and sources of the leaderboard, as a paragraph to read or, with `copyable`, to take away. */
export function Methods({ copyable }: { copyable?: boolean }): JSX.Element {
  const lab = useLab();
  const task = useTask(() => {
    const options = compareOptions(lab);
    return options && ((control) => lab.net.methods({ ...options, ...control }));
  });
  // Never an earlier paragraph: it would be copied with the wrong settings.
  const text = task.value ?? "";
  return (
    <section class="card" aria-label="Methods">
      <h2>Methods</h2>
      {copyable ? <CopyBox label="A paragraph for your paper" text={text} rows={8} /> : <p>{text}</p>}
      <Status task={task} doing="Writing the methods" />
    </section>
  );
}
