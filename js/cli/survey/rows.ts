// A survey's results, and their formats.
import type { PlanFigures } from "../../entries/index";
import { isObject } from "../../input/values";
import { FIGURE_NAMES, shownFigures } from "../../model/figures";
import { type Colors, printable, tabulate } from "../terminal";
import { readCsv, writeCsvRecord } from "./csv";

export const FORMATS = ["table", "jsonl", "csv"] as const;
export type Format = (typeof FORMATS)[number];

/** The result for one room. It has either figures or an error. */
export interface Row extends Partial<PlanFigures> {
  name: string;
  rating: number;
  sources?: number;
  /** Why the room failed, with its name. */
  error?: string;
}

export interface LineFormat {
  header: string;
  write: (row: Row) => string;
  /** Leaves out a half-written last row, and throws if the text is not a survey. */
  read: (text: string) => Row[];
}

const COLUMNS = ["name", "rating", "sources", ...FIGURE_NAMES, "error"] as const;
const CSV_HEADER = writeCsvRecord(COLUMNS);

export function failedRow(name: string, error: string): Row {
  return { name, rating: 0, error };
}

function notASurvey(): never {
  throw new Error("it is not the result of a survey");
}

function checkRow(row: unknown): Row {
  const isRow = isObject(row) && typeof row.name === "string" && Number.isFinite(row.rating);
  return isRow ? (row as unknown as Row) : notASurvey();
}

function readJsonLines(text: string): Row[] {
  const lines = text.split("\n");
  const start = '{"name":"';
  const unfinished = lines.pop() ?? "";
  if (!start.startsWith(unfinished.slice(0, start.length))) notASurvey();
  return lines.map((line) => checkRow(line.startsWith("{") && JSON.parse(line)));
}

/** Columns are found by name, since another release has fewer of them, in another order. */
function readCsvRows(text: string): Row[] {
  if (CSV_HEADER.startsWith(text)) return [];
  const [header = [], ...records] = readCsv(text);
  const isKnown = (name: string) => COLUMNS.some((column) => column === name);
  if (!header.includes("error") || !header.every(isKnown)) notASurvey();
  return records.map((cells) => {
    const entries = header.map((column, index) => {
      const cell = cells[index];
      if (column === "name") return [column, cell];
      return [column, cell === "" ? undefined : column === "error" ? cell : Number(cell)];
    });
    return checkRow(Object.fromEntries(entries));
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

/** A table with the best room first. The reasons for failures are left to standard error. */
export function rankedTable(rows: Row[], colors: Colors): string {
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
  return [colors.bold(heading), ...lines].join("\n");
}
