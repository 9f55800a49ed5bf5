import type { JSX } from "preact";
import type { LoadOptions, SpreadlabError } from "spreadlab";

interface Props {
  error: SpreadlabError;
  file: { blob: Blob; name: string; options?: LoadOptions };
  /** Reads the file again with these options in place of `file.options`. */
  onRead: (options: LoadOptions) => void;
}

/** Why a file did not open, and the ways to settle it. */
export function ImportProblem({ error, onRead }: Props): JSX.Element {
  return (
    <div class="stack">
      <p role="alert">{error.message}</p>
      <div class="row">
        {error.choices?.map(({ label, options }) => (
          <button key={label} type="button" onClick={() => onRead(options)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}
