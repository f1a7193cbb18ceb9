// The page's building blocks. A string child is always a text node, never markup.

export type Child = Node | string;

type Properties<Element> = Partial<Omit<Element, "style" | "innerHTML" | "outerHTML">>;

export function element<Name extends keyof HTMLElementTagNameMap>(
  name: Name,
  properties: Properties<HTMLElementTagNameMap[Name]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Name] {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onClick: () => void, title = ""): HTMLButtonElement {
  return element("button", { type: "button", title, onclick: onClick }, label);
}

export function row(...children: Child[]): HTMLElement {
  return element("div", { className: "row" }, ...children);
}

export function hint(text: string): HTMLElement {
  return element("p", { className: "hint" }, text);
}

/** Setting `value` does not call the control's listener. */
export interface Control<Value> {
  readonly element: HTMLElement;
  value: Value;
}

function control<Value>(
  root: HTMLElement,
  get: () => Value,
  set: (value: Value) => void,
): Control<Value> {
  return {
    element: root,
    get value() {
      return get();
    },
    set value(value) {
      set(value);
    },
  };
}

export interface Choice<Value> {
  value: Value;
  label: string;
  title?: string;
}

let radioGroups = 0;

/** Radio buttons that look like a tool bar. The first is chosen at the start. */
export function toolGroup<Value>(
  label: string,
  choices: readonly Choice<Value>[],
  onChange?: (value: Value) => void,
): Control<Value> {
  const name = `group-${radioGroups++}`;
  const root = element("div", { className: "row", role: "radiogroup", ariaLabel: label });
  const inputs = choices.map(({ value, label, title = "" }, index) => {
    const onchange = () => onChange?.(value);
    const input = element("input", { type: "radio", name, checked: index === 0, onchange });
    root.append(element("label", { className: "choice", title }, input, label));
    return input;
  });
  return control(
    root,
    () => choices[inputs.findIndex((input) => input.checked)].value,
    (value) => inputs.forEach((input, index) => (input.checked = choices[index].value === value)),
  );
}

export interface SliderOptions {
  min: number;
  max: number;
  step?: number;
  value: number;
  /** `onInput` is called all through a drag. */
  onInput?: (value: number) => void;
  /** `onChange` is called when the slider is let go. */
  onChange?: (value: number) => void;
}

export function slider(label: string, options: SliderOptions): Control<number> {
  const { min, max, step = 1, onInput, onChange } = options;
  const range = { min: String(min), max: String(max), step: String(step) };
  const input = element("input", { type: "range", ariaLabel: label, ...range });
  const shown = element("span", { ariaHidden: "true" });
  const set = (value: number) => (input.value = shown.textContent = String(value));
  set(options.value);
  input.oninput = () => {
    shown.textContent = input.value;
    onInput?.(input.valueAsNumber);
  };
  input.onchange = () => onChange?.(input.valueAsNumber);
  const root = element("label", { className: "slider" }, element("span", {}, label), input, shown);
  return control(root, () => input.valueAsNumber, set);
}

export function checkbox(
  label: string,
  onChange: (checked: boolean) => void,
  title = "",
): Control<boolean> {
  const input = element("input", { type: "checkbox" });
  input.onchange = () => onChange(input.checked);
  return control(
    element("label", { className: "check", title }, input, label),
    () => input.checked,
    (checked) => (input.checked = checked),
  );
}

/** A card of the panel, which has two columns on a laptop. */
export function section(title: string, ...children: Child[]): HTMLElement {
  return element("section", { ariaLabel: title }, element("h2", {}, title), ...children);
}

/** A card across all columns of the panel. */
export function wideSection(title: string, ...children: Child[]): HTMLElement {
  return Object.assign(section(title, ...children), { className: "wide" });
}

/**
 * A tab's element. The board, the `summary` of what it shows and the legend stay in sight, while the sections
 * scroll. The page's notice goes in front of the summary.
 */
export function tabLayout(
  board: { element: HTMLElement; zoomButtons: HTMLElement },
  legend: HTMLElement,
  summary: HTMLElement,
  ...sections: HTMLElement[]
): HTMLElement {
  summary.append(board.zoomButtons);
  return element(
    "div",
    { className: "layout" },
    element(
      "div",
      { className: "in-sight" },
      element("div", { className: "stage" }, board.element),
      element("div", { className: "summary" }, summary),
    ),
    element("div", { className: "panel" }, ...sections),
    element("section", { className: "key-card", ariaLabel: "Legend" }, legend),
  );
}

/** Whether the event belongs to a field that takes text. */
export function isTyping({ target }: Event): boolean {
  return target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
}
