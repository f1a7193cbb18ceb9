import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";

/**
 * Text that gets an apostrophe in front: what a spreadsheet takes for a formula, and what starts with
 * an apostrophe, so that reading is exact. The library's `escape_formulas` misses " =1" and "'a".
 */
const NEEDS_APOSTROPHE = /^(['\t\r]|\s*[=+\-@])/;

export function writeCsvRecord(cells: readonly unknown[]): string {
  return stringify([cells], {
    cast: { string: (text) => (NEEDS_APOSTROPHE.test(text) ? `'${text}` : text) },
    // A spreadsheet may split cells at these too.
    quoted_match: /[;\t\r]/,
  });
}

/** The records that `writeCsvRecord` wrote, without a half-written last one. */
export function readCsv(text: string): string[][] {
  return parse(text.slice(0, text.lastIndexOf("\n") + 1), {
    cast: (cell) => cell.replace(/^'/, ""),
    skip_records_with_error: true,
    on_skip(error) {
      if (error && error.code !== "CSV_QUOTE_NOT_CLOSED") throw error;
    },
  });
}
