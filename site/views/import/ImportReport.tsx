import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LoadOptions, Report } from "spreadlab";
import { useLab } from "../../state/context";
import { Dialog } from "../../ui/Dialog";
import { attemptLoad, type NetworkFile, NO_OPTIONS, outcomeOf } from "./attempt";
import { describe, Findings } from "./Findings";
import { Reading } from "./Reading";

interface Props {
  report: Report;
  file: NetworkFile;
  /** Reads the file again with these options in place of `file.options`. */
  onRead: (options: LoadOptions) => void;
}

/** How the file was read, for the side panel. */
export function ImportReport({ report, file, onRead }: Props): JSX.Element {
  const { base } = useLab().document;
  const [open, setOpen] = useState(false);
  return (
    <section class="import-panel" aria-label="How the file was read">
      <h3>How the file was read</h3>
      <p class="note">{describe(report)}</p>
      <Findings report={report} lines={3} />
      <button type="button" onClick={() => setOpen(true)}>
        Preview or change
      </button>
      {open && (
        <Dialog title={`How ${file.name} was read`} wide onClose={() => setOpen(false)}>
          <Reading
            first={outcomeOf(report, base.nodes.length, base.edgeCount)}
            options={file.options ?? NO_OPTIONS}
            attempt={(options, control) => attemptLoad(file, options, control)}
            action="Read it this way"
            onTake={(options) => {
              setOpen(false);
              onRead(options);
            }}
          />
        </Dialog>
      )}
    </section>
  );
}
