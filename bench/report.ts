// Prints tables as Markdown, and keeps a copy.
import { appendFileSync, writeFileSync } from "node:fs";

export const REPORT = ".build/bench.md";

export function startReport(): void {
  writeFileSync(REPORT, "");
}

export function print(text: string): void {
  console.log(`${text}\n`);
  appendFileSync(REPORT, `${text}\n\n`);
}

export function printTable(title: string, header: string[], rows: string[][]): void {
  if (rows.length === 0) return;
  const widths = header.map((name, i) => Math.max(3, name.length, ...rows.map((row) => row[i].length)));
  const line = (cells: string[]): string => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(" | ")} |`;
  print(`## ${title}\n\n${[header, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n")}`);
}

export const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export const times = (ratio: number): string => `${rounded(ratio)}x`;

export const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;

export function duration(seconds: number): string {
  return seconds < 1 ? `${rounded(1000 * seconds)} ms` : `${rounded(seconds)} s`;
}
