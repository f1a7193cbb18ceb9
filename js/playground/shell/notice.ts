import { button, element } from "./dom";

/** The bar that reports on opened files and on the browser's storage, until it is dismissed. */
export const notice = element("div", { className: "notice", role: "alert", hidden: true });

function show(message: string, isProblem: boolean, choices: Record<string, () => void>): void {
  const buttons = Object.entries(choices).map(([label, choose]) =>
    button(label, () => {
      hideNotice();
      choose();
    }),
  );
  notice.replaceChildren(element("p", {}, message), ...buttons);
  notice.classList.toggle("failed", isProblem);
  notice.hidden = false;
}

const DISMISS = { Dismiss() {} };

/** `choices` are the notice's buttons, by label. */
export function showNotice(message: string, choices: Record<string, () => void> = DISMISS): void {
  show(message, false, choices);
}

export function showProblem(message: string): void {
  show(message, true, DISMISS);
}

export function hideNotice(): void {
  notice.hidden = true;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
