import type { StudyColumn } from "spreadlab";

export function markdownTable(title: string, header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return `### ${title}\n\n${lines.join("\n")}\n`;
}

/** The printed figure where the measured one rounds to it, and otherwise both. */
export function beside(printed: string, values: ArrayLike<unknown>): string[] {
  return printed.split(" ").map((figure, i) => {
    const measured = Number(values[i]).toFixed(figure.split(".")[1]?.length ?? 0);
    return measured === figure ? figure : `${figure} / **${measured}**`;
  });
}

/** The first value of each named column. */
export function firstRow(columns: StudyColumn[], names: string[]): unknown[] {
  return names.map((name) => columns.find((column) => column.name === name)?.values[0]);
}
