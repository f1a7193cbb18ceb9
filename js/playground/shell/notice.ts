import { button, element } from "./dom";

const text = element("p");

/** Says what went wrong with a file, until it is dismissed. */
export const notice = element(
  "div",
  { className: "notice", role: "alert", hidden: true },
  text,
  button("Dismiss", hideNotice),
);

export function showNotice(message: string): void {
  text.textContent = message;
  notice.hidden = false;
}

export function hideNotice(): void {
  notice.hidden = true;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
