import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useStore } from "../state/context";
import { CopyBox } from "../ui/CopyBox";
import { Dialog } from "../ui/Dialog";
import { Progress } from "../ui/Status";

/** What floats at the foot of the page: a file being opened, or a notice. */
export function Notices(): JSX.Element {
  const store = useStore();
  const [opening, notice] = [store.opening.value, store.notice.value];
  const [text, setText] = useState<string>();
  const dismiss = (): void => {
    store.notice.value = undefined;
  };
  return (
    <div class={store.config.value.app ? "notices floating" : "notices"}>
      {opening && store.config.value.app && (
        <div class="notice opening">
          <Progress
            doing={`Opening ${opening.title}`}
            progress={opening.progress}
            onCancel={() => opening.abort.abort()}
          />
        </div>
      )}
      {notice && (
        <div class={notice.problem ? "notice problem row" : "notice row"} role={notice.problem ? "alert" : "status"}>
          <span>{notice.text}</span>
          {notice.file && (
            <button type="button" class="quiet" onClick={async () => setText(await notice.file?.text())}>
              Show it as text
            </button>
          )}
          <button type="button" class="quiet" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      )}
      {text !== undefined && (
        <Dialog title="The file as text" onClose={() => setText(undefined)}>
          <CopyBox label="Contents" text={text} rows={12} />
        </Dialog>
      )}
    </div>
  );
}
