type Cell = string | number | null | undefined;

/** How a formula starts in a spreadsheet. The apostrophe is here so that reading is exact. */
const FORMULA = /^(['\t\r]|\s*[=+\-@])/;

function writeCell(cell: Cell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = FORMULA.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function writeCsvRecord(cells: readonly Cell[]): string {
  return `${cells.map(writeCell).join(",")}\n`;
}

/** The whole records of what `writeCsvRecord` wrote. */
export function readCsv(text: string): string[][] {
  const records: string[][] = [];
  let cells: string[] = [];
  for (const [, quoted, bare, end] of text.matchAll(/(?:"((?:[^"]|"")*)"|([^",\n]*))([,\n])/gy)) {
    cells.push((bare ?? quoted.replaceAll('""', '"')).replace(/^'/, ""));
    if (end === "\n") {
      records.push(cells);
      cells = [];
    }
  }
  return records;
}
