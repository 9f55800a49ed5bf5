import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type Control, type JoinOptions, type NodeTable, type SavedScore, SpreadlabError } from "spreadlab";
import { useLab } from "../../state/context";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/fields";
import { formatCount, formatList, plural } from "../../ui/format";
import { NO_OPTIONS } from "./attempt";
import { Findings } from "./Findings";
import { failure, type Outcome, Reading } from "./Reading";

type Use = "attributes" | "scores";

/** The latest table, and what came of it. */
interface Joined {
  file: File;
  options: JoinOptions;
  outcome: Outcome;
  table?: NodeTable;
}

const SHOWN_NAMES = 5;

function scoresOf({ columns }: NodeTable): SavedScore[] {
  return columns.flatMap(({ name, numbers }) => (numbers ? [{ name, values: numbers }] : []));
}

function summaryOf(table: NodeTable, use: Use, withNames: boolean): string {
  const { matched, missing, unmatched, unmatchedCount } = table;
  const names = (use === "scores" ? scoresOf(table) : table.columns).map(({ name }) => name);
  const columns = names.length > SHOWN_NAMES ? plural(names.length, "column") : formatList(names);
  const examples = `: ${unmatched.slice(0, SHOWN_NAMES).join(", ")}${unmatchedCount > SHOWN_NAMES ? ", …" : ""}`;
  return [
    `Found ${columns} for ${missing > 0 ? `${formatCount(matched)} of` : "all"} ${plural(matched + missing, "node")}.`,
    unmatchedCount > 0 &&
      `${plural(unmatchedCount, "name is", "names are")} not in the network${withNames ? examples : ""}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Adds the columns of a table of nodes to the network, and says what matched. */
export function JoinButton({ use, children }: { use: Use; children?: ComponentChildren }): JSX.Element {
  const { document } = useLab();
  const [joined, setJoined] = useState<Joined>();
  const [open, setOpen] = useState(false);

  const attempt = async (file: File, options: JoinOptions, control?: Control): Promise<Joined> => {
    try {
      const table = await document.base.join(file, { ...options, ...control });
      if ((use === "scores" ? scoresOf(table) : table.columns).length === 0) {
        const lack = `The table has no column of ${use === "scores" ? "numbers" : "values"} beside its names.`;
        const message = [lack, ...table.report.notes.filter(({ count }) => !count).map((note) => note.message)].join(
          " ",
        );
        throw new SpreadlabError({ kind: "unreadable", message, preview: table.report.preview });
      }
      return {
        file,
        options,
        table,
        outcome: { report: table.report, summary: summaryOf(table, use, !document.hidden) },
      };
    } catch (error) {
      return { file, options, outcome: failure(error) };
    }
  };
  const take = async (file: File, options: JoinOptions): Promise<void> => {
    const next = await attempt(file, options);
    const { table } = next;
    if (table && use === "scores") document.add({ scores: scoresOf(table) });
    else if (table) document.add({ attributes: table.columns.map(({ name, values }) => ({ name, values })) });
    setJoined(next);
    setOpen(!table && !document.hidden);
  };

  const table = joined?.table;
  const unused = table && scoresOf(table).filter(({ name }) => !document.scores.value.some((had) => had.name === name));
  return (
    <>
      <FileButton onFiles={([file]) => take(file, NO_OPTIONS)}>
        {children ?? (use === "scores" ? "Add your scores" : "Add a node table")}
      </FileButton>
      <div class="import-joined note" role="status">
        {joined && !table && document.hidden && (
          <p>That table could not be added. Turn pseudonyms off and add it again to see why.</p>
        )}
        {table && (
          <>
            <p>
              {summaryOf(table, use, !document.hidden)}{" "}
              {!document.hidden && (
                <button type="button" class="link" onClick={() => setOpen(true)}>
                  Preview or change
                </button>
              )}
            </p>
            {!document.hidden && <Findings report={table.report} lines={3} />}
            {use === "attributes" && unused && unused.length > 0 && (
              <button type="button" class="link" onClick={() => document.add({ scores: unused })}>
                Rank by its numbers too
              </button>
            )}
          </>
        )}
      </div>
      {open && joined && (
        <Dialog title={`Adding ${joined.file.name}`} wide onClose={() => setOpen(false)}>
          <Reading
            key={joined}
            first={joined.outcome}
            options={joined.options}
            attempt={async (options, control) => (await attempt(joined.file, options, control)).outcome}
            action="Add the table"
            onTake={(options) => take(joined.file, options)}
          />
        </Dialog>
      )}
    </>
  );
}

/** Adds a table of nodes, for the side panel. */
export function JoinTable(): JSX.Element {
  return (
    <section class="import-panel" aria-label="Node table">
      <h3>Names, roles or wards</h3>
      <p class="note">A table with a row for each node adds its columns to the ranking.</p>
      <JoinButton use="attributes" />
    </section>
  );
}
