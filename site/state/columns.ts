interface Column {
  name: string;
  values: string[] | Float64Array;
}

function isMissing(value: string | number): boolean {
  return value === "" || Number.isNaN(value);
}

/** The two as one column, or undefined if they disagree about a node. */
function combine<T extends Column>(old: T, added: T): T | undefined {
  const values = old.values.slice();
  for (let node = 0; node < values.length; node++) {
    const value = added.values[node];
    if (isMissing(values[node])) values[node] = value as never;
    else if (!isMissing(value) && value !== values[node]) return undefined;
  }
  return { ...old, values };
}

/** Adds columns and loses no value: one with a taken name fills that column's gaps, or else becomes "name (2)". */
export function addColumns<T extends Column>(old: T[], added: T[]): T[] {
  const columns = new Map(old.map((column) => [column.name, column]));
  for (const column of added) {
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? column.name : `${column.name} (${copy})`;
      const taken = columns.get(name);
      const made = taken ? combine(taken, column) : { ...column, name };
      if (!made) continue;
      columns.set(name, made);
      break;
    }
  }
  return [...columns.values()];
}
