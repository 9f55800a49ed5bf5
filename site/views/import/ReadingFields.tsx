import type { JSX } from "preact";
import type { Encoding, Format, JoinOptions, LoadOptions, Preview } from "spreadlab";
import { Checkbox, NumberField, type Option, SelectField } from "../../ui/fields";

/** The options of `load` or of `join`. */
export type ReadingOptions = LoadOptions & JoinOptions;

const FORMATS: Record<Format, string> = {
  edges: "Edge list",
  adjacency: "Adjacency list",
  matrix: "Adjacency matrix",
  sif: "SIF",
  mtx: "Matrix Market",
  pajek: "Pajek",
  gml: "GML",
  graphml: "GraphML",
  gexf: "GEXF",
  json: "Node-link JSON",
};

const ENCODINGS: Record<Encoding, string> = {
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16",
  "utf-16be": "UTF-16, big-endian",
  "windows-1252": "Western European",
  macintosh: "Western European (Mac)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
};

const SEPARATORS: Record<string, string> = { ",": "Comma", ";": "Semicolon", "\t": "Tab", " ": "Spaces", "|": "Bar |" };

const labelled = (labels: Record<string, string>): Option<string>[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));
const named = (names: string[]): Option<string>[] => names.map((name) => ({ value: name, label: name }));

/** A menu that can stand at a value it does not list, or at none. */
function Menu(props: {
  label: string;
  value: string;
  options: Option<string>[];
  onChange: (value: string) => void;
}): JSX.Element {
  const { value, options } = props;
  const extra = options.some((option) => option.value === value) ? [] : [{ value, label: value || "Choose…" }];
  return <SelectField {...props} options={[...extra, ...options]} />;
}

interface Props {
  preview: Preview;
  /** Whether the network has direction, once it has been read. */
  directed?: boolean;
  options: ReadingOptions;
  onChange: (options: ReadingOptions) => void;
}

/** Which part of the file to read, and how to split it. A change forgets the settings that depended on it. */
function FileFields({ preview, options, onChange }: Props): JSX.Element {
  const { member, sheet, encoding, format, separator, skip } = options;
  const part = { member, sheet, encoding };
  return (
    <>
      {preview.members.length > 1 && (
        <Menu
          label="File in the archive"
          value={preview.member}
          options={named(preview.members)}
          onChange={(member) => onChange({ member })}
        />
      )}
      {preview.sheets.length > 1 && (
        <Menu
          label="Sheet"
          value={preview.sheet}
          options={named(preview.sheets)}
          onChange={(sheet) => onChange({ member, sheet })}
        />
      )}
      {preview.encoding && (
        <Menu
          label="Encoding"
          value={preview.encoding}
          options={labelled(ENCODINGS)}
          onChange={(value) => onChange({ ...options, encoding: value as Encoding })}
        />
      )}
      {preview.format && preview.format !== "nodes" && (
        <Menu
          label="Format"
          value={preview.format}
          options={labelled(FORMATS)}
          onChange={(value) => onChange({ ...part, separator, format: value as Format })}
        />
      )}
      {preview.separator && !preview.sheet && (
        <Menu
          label="Separator"
          value={preview.separator}
          options={labelled(SEPARATORS)}
          onChange={(separator) => onChange({ ...part, format, skip, separator })}
        />
      )}
      {preview.separator && (
        <NumberField
          label="Lines to skip"
          value={skip ?? preview.skip}
          min={0}
          max={1_000_000}
          integer
          onChange={(skip) => onChange({ ...options, skip })}
        />
      )}
    </>
  );
}

/** Which columns play which part. */
function ColumnFields({ preview, options, onChange }: Props): JSX.Element {
  const columns = preview.columns.map((label, i) => ({ value: String(i + 1), label }));
  const [from = 0, to = 0] = preview.ends;
  const text = (column: number): string => (column ? String(column) : "");
  // Taking the other end's column swaps the two.
  const other = (chosen: number, was: number, end: number): number =>
    (end === chosen ? was : end) || (chosen === 1 ? 2 : 1);
  const setEnds = (ends: [number, number]): void => {
    const weight = ends.includes(Number(options.weight)) ? undefined : options.weight;
    onChange({ ...options, columns: ends, weight, spacedNames: undefined });
  };
  const isEdgeList = preview.format === "edges" && columns.length > 1;
  const weights = [
    ...(isEdgeList ? columns.filter(({ value }) => !preview.ends.includes(Number(value))) : []),
    ...named(preview.edgeAttributes).map((option) => ({ ...option, value: `:${option.value}` })),
  ];
  const { weight } = options;
  return (
    <>
      {preview.format === "nodes" && columns.length > 1 && (
        <Menu
          label="Names of the nodes"
          value={text(from)}
          options={columns}
          onChange={(value) => onChange({ ...options, key: Number(value) })}
        />
      )}
      {isEdgeList && (
        <>
          <Menu
            label="From"
            value={text(from)}
            options={columns}
            onChange={(value) => setEnds([Number(value), other(Number(value), from, to)])}
          />
          <Menu
            label="To"
            value={text(to)}
            options={columns}
            onChange={(value) => setEnds([other(Number(value), to, from), Number(value)])}
          />
        </>
      )}
      {preview.format && preview.format !== "nodes" && (
        <Menu
          label="Weight"
          value={weight === false ? "none" : typeof weight === "string" ? `:${weight}` : text(weight ?? preview.weight)}
          options={[{ value: "", label: "As the file says" }, { value: "none", label: "None" }, ...weights]}
          onChange={(value) => {
            const chosen = value.startsWith(":") ? value.slice(1) : Number(value) || undefined;
            onChange({ ...options, weight: value === "none" ? false : chosen });
          }}
        />
      )}
    </>
  );
}

/** Every setting that applies to a file, standing at what the reader used. */
export function ReadingFields(props: Props): JSX.Element {
  const { preview, directed, options, onChange } = props;
  return (
    <div class="stack">
      <div class="import-fields">
        <FileFields {...props} />
        <ColumnFields {...props} />
      </div>
      <div class="row import-switches">
        {preview.separator && (
          <Checkbox
            label="The first row names the columns"
            checked={options.header ?? preview.header}
            onChange={(header) => onChange({ ...options, header })}
          />
        )}
        {directed !== undefined && (
          <Checkbox
            label="Edges have a direction"
            checked={options.directed ?? directed}
            onChange={(directed) => onChange({ ...options, directed })}
          />
        )}
      </div>
    </div>
  );
}
