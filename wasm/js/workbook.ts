import readWorkbook from "read-excel-file/universal";

export interface Sheet {
  name: string;
  rows: string[][];
}

export async function unpackWorkbook(data: Uint8Array): Promise<Sheet[]> {
  const sheets = await readWorkbook(data.buffer as ArrayBuffer);
  return sheets.map(({ sheet, data }) => ({
    name: sheet,
    rows: data.map((row) => row.map((cell) => String(cell ?? ""))),
  }));
}
