// A survey's results, and their formats.
import type { PlanFigures } from "../../entries/index";
import { isObject } from "../../input/values";
import { MAIN_FIGURES, FIGURE_NAMES, shownFigures } from "../../model/figures";
import { printable, type Stylist, tabulate } from "../terminal";
import { readCsv, writeCsvRecord } from "./csv";

export const FORMATS = ["table", "jsonl", "csv"] as const;
export type Format = (typeof FORMATS)[number];

/** One room. It has either figures or an error. */
export interface Row extends Partial<PlanFigures> {
  name: string;
  rating: number;
  sources?: number;
  /** Names the room too. */
  error?: string;
}

export interface LineFormat {
  header: string;
  write: (row: Row) => string;
  /** Leaves out a half-written last row, and throws if the text is not a survey. */
  read: (text: string) => Row[];
}

/** Programs read these by their place, so all other columns come after them. */
const FIRST_COLUMNS = ["name", "rating", "sources", ...MAIN_FIGURES, "error"] as const;
const COLUMNS = [...new Set([...FIRST_COLUMNS, ...FIGURE_NAMES])];
const CSV_HEADER = writeCsvRecord(COLUMNS);

export function failedRow(name: string, error: string): Row {
  return { name, rating: 0, error };
}

function checkRow(row: unknown): Row {
  const isRow = isObject(row) && typeof row.name === "string" && Number.isFinite(row.rating);
  if (!isRow) throw new Error("it is not the result of a survey");
  return row as unknown as Row;
}

function readJsonLines(text: string): Row[] {
  const lines = text.split("\n");
  const start = '{"name":"';
  const unfinished = lines.pop() ?? "";
  if (!start.startsWith(unfinished.slice(0, start.length))) checkRow(unfinished);
  return lines.map((line) => checkRow(line.startsWith("{") && JSON.parse(line)));
}

/** A file may lack the columns after the first ones. */
function readCsvRows(text: string): Row[] {
  if (CSV_HEADER.startsWith(text)) return [];
  const [header = [], ...records] = readCsv(text);
  if (header.length < FIRST_COLUMNS.length || header.some((name, index) => name !== COLUMNS[index]))
    checkRow(text);
  return records.map((cells) => {
    const entries = header.map((column, index) => {
      const cell = cells[index];
      if (column === "name") return [column, cell];
      return [column, cell === "" ? undefined : column === "error" ? cell : Number(cell)];
    });
    return checkRow(cells.length === header.length && Object.fromEntries(entries));
  });
}

export const LINE_FORMATS: Record<Exclude<Format, "table">, LineFormat> = {
  jsonl: { header: "", write: (row) => `${JSON.stringify(row)}\n`, read: readJsonLines },
  csv: {
    header: CSV_HEADER,
    write: (row) => writeCsvRecord(COLUMNS.map((column) => row[column])),
    read: readCsvRows,
  },
};

/** The best room first. The reasons for failures are left to standard error. */
export function rankedTable(rows: Row[], style: Stylist): string {
  const figures = ["sources", ...shownFigures().filter((name) => name !== "ramparts")] as const;
  const cells = rows
    .toSorted((a, b) => b.rating - a.rating)
    .map((row, index) => [
      String(index + 1),
      printable(row.name),
      row.rating.toFixed(1),
      ...figures.map((figure) => String(row[figure] ?? "-")),
    ]);
  const [heading, ...lines] = tabulate([["rank", "name", "rating", ...figures], ...cells], [1]);
  return [style(heading, "bold"), ...lines].join("\n");
}
