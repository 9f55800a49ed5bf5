import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

/** Text to take away. Where the clipboard is out of reach, Copy leaves it selected. */
export function CopyBox({ label, text, rows = 3 }: { label: string; text: string; rows?: number }): JSX.Element {
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ of: string; said: string }>();
  const copy = async (): Promise<void> => {
    area.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ of: text, said: "Copied" });
    } catch {
      setOutcome({ of: text, said: "Selected: now press Ctrl+C or ⌘C" });
    }
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea id={id} ref={area} readOnly rows={rows} value={text} />
      <div class="row">
        <button type="button" aria-label={`Copy: ${label}`} onClick={copy}>
          Copy
        </button>
        <span class="note" role="status">
          {outcome?.of === text && outcome.said}
        </span>
      </div>
    </div>
  );
}
