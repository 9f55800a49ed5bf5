import type { JSX } from "preact";
import type { LoadOptions, SpreadlabError } from "spreadlab";
import { attemptLoad, type NetworkFile, NO_OPTIONS } from "./attempt";
import { Reading } from "./Reading";

interface Props {
  error: SpreadlabError;
  file: NetworkFile;
  /** Reads the file again with these options in place of `file.options`. */
  onRead: (options: LoadOptions) => void;
}

/** Why a file did not open, and the ways to settle it. */
export function ImportProblem({ error, file, onRead }: Props): JSX.Element {
  return (
    <Reading
      key={error}
      first={{ error }}
      options={file.options ?? NO_OPTIONS}
      attempt={(options, control) => attemptLoad(file, options, control)}
      action="Open the network"
      onTake={onRead}
    />
  );
}
