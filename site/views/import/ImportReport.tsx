import type { JSX } from "preact";
import type { LoadOptions, Report } from "spreadlab";

interface Props {
  report: Report;
  file: { blob: Blob; name: string; options?: LoadOptions };
  /** Reads the file again with these options in place of `file.options`. */
  onRead: (options: LoadOptions) => void;
}

/** How the file was read, for the side panel. */
export function ImportReport({ report }: Props): JSX.Element {
  return <p class="note">Read as {String(report.format)}.</p>;
}
