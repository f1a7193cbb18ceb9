// Exports text as a file or to the clipboard. Each export returns a message for the player.

import { element, hint } from "./dom";
import { messageOf } from "./notice";

const LONGEST_STEM = 60;
/** The server refuses a console expression that is longer as JSON. */
const LONGEST_EXPRESSION = 1024;

export function download(text: string, roomName: string | undefined, suffix: string): string {
  const stem = roomName?.replace(/[^\w-]+/g, "_").slice(0, LONGEST_STEM) || "plan";
  const name = `${stem}.${suffix}`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
  return `Saved ${name}.`;
}

export async function copy(text: string): Promise<string> {
  if (!isSecureContext) throw new Error("copying needs HTTPS or localhost; download it instead");
  await navigator.clipboard.writeText(text);
  return `Copied ${text.length} characters.`;
}

export async function copyCode(code: string): Promise<string> {
  const fits = JSON.stringify(code).length <= LONGEST_EXPRESSION;
  const place = fits
    ? "Paste it into the game's console."
    : "That is too long for the game's console: paste it into your code.";
  return `${await copy(code)} ${place}`;
}

/** A line that says how the last export went. */
export function createExportStatus() {
  const line = Object.assign(hint(""), { ariaLive: "polite" });
  return {
    element: line,
    clear: () => (line.textContent = ""),
    /** Makes a click handler that runs an export and shows its message. */
    reporting: (run: () => string | Promise<string>) => () =>
      void Promise.resolve()
        .then(run)
        .catch((error: unknown) => `Cannot export: ${messageOf(error)}`)
        .then((text) => (line.textContent = text)),
  };
}
