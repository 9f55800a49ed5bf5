import type { Network } from "./network";
import { type OpenOptions, open } from "./open";
import { bytesOf, nameOf, type Source } from "./source";

export type Format = "edges" | "adjacency" | "matrix" | "sif" | "mtx" | "pajek" | "gml" | "graphml" | "gexf" | "json";

export type Encoding =
  "utf-8" | "utf-16le" | "utf-16be" | "macintosh" | `windows-${1250 | 1251 | 1252 | 1253 | 1254 | 1255 | 1256 | 1257}`;

/** A column's header, or its number from 1. */
export type Column = string | number;

/** How to get at the table in a file. Whatever is left out is worked out from the file. */
export interface FileOptions {
  /** The name of the file, which hints at its format. The default is that of a File. */
  name?: string;
  /** The file to read inside an archive. */
  member?: string;
  /** The sheet to read in a workbook. */
  sheet?: string;
  /** The default is UTF-8. A byte-order mark overrides it. */
  encoding?: Encoding;
  /** One character. A space stands for any run of spaces and tabs. */
  separator?: string;
  /** How many lines to leave out at the top. */
  skip?: number;
  /** Whether the first row names the columns. */
  header?: boolean;
  /** Whether a row that starts with # or % is a comment even though it fits the table. */
  comments?: boolean;
  /** The decimal mark of numbers. */
  decimal?: "." | ",";
}

export interface LoadOptions extends FileOptions, OpenOptions {
  format?: Format;
  /** The two ends of an edge. It points from the first to the second. */
  columns?: [Column, Column];
  /** The column or edge attribute that holds weights, or false for none. */
  weight?: Column | false;
  /** Whether to keep the direction of the edges. */
  directed?: boolean;
  /** Whether the two ends are different kinds of node, even where they share an id. */
  twoMode?: boolean;
  /** Whether a row of weight 0 is an edge. */
  keepZeros?: boolean;
  /** Whether an end such as NA or #N/A is the name of a node, and not a blank. */
  keepMissing?: boolean;
  /** Which of several networks in one Pajek, GML, GraphML or JSON file to read, from 1. */
  network?: number;
  /** Splits each line into two names where the names recur most. */
  spacedNames?: boolean;
  /** Takes every id as it is written, even 28.0 or one that looks like a rounded number. */
  verbatim?: boolean;
  /** Reads a file that holds another number of edges than it declares. */
  ignoreCounts?: boolean;
}

/** The rows of one kind. */
export interface Tally {
  count: number;
  /** Where the first 20 are. */
  lines: number[];
}

/** How a file was read, and what was merged or left out. It quotes the file, so treat it as the user's data. */
export interface Report {
  name: string;
  /** "nodes" is the table that `join` reads. */
  format: Format | "nodes";
  /** The format as people know it. */
  formatName: string;
  /** The two ends in an edge list, or the key of a node table. */
  columns: string[];
  /** Where the weights came from; empty without weights. */
  weight: string;
  directed: boolean;
  twoMode: boolean;
  /** The edges as the file lists them: those of the network, the loops and the repeats. */
  rows: number;
  /** Rows that link a node to itself. They are left out, and the node is kept. */
  loops: Tally;
  /** Rows that name the pair of an earlier row, either way round. They are merged with it. */
  repeats: Tally;
  /** Rows that are empty or lack an end. */
  blanks: Tally;
  /** Whatever else was left out or reinterpreted. A note about the whole file has a count of 0. */
  notes: (Tally & { message: string })[];
  preview: Preview;
}

/** The top of a file as the reader saw it, and the settings that it had arrived at. One that it had not is empty. */
export interface Preview {
  /** The files of an archive. */
  members: string[];
  member: string;
  sheets: string[];
  sheet: string;
  encoding: Encoding | "";
  format: Report["format"] | "";
  separator: string;
  /** The number of lines above the table. */
  skip: number;
  header: boolean;
  /** A name for each column of a table. Empty when `rows` are whole lines. */
  columns: string[];
  rows: { line: number; cells: string[] }[];
  /** The numbers, from 1, of the two end columns or of a node table's key. */
  ends: number[];
  /** The number of the weight column, or 0. */
  weight: number;
  /** Outside tables, the numbers on the edges that could serve as weights. */
  edgeAttributes: string[];
}

/**
 * Reads a network. A file with several readings rejects with an `ambiguous` error:
 * load it again with the `options` of one of its `choices`.
 */
export async function load(source: Source, options?: LoadOptions): Promise<Network> {
  return open("load", { name: nameOf(source), ...options }, { data: await bytesOf(source) });
}
