// The package's messages name its options. Here they name the page's controls.

const REWORDINGS: readonly [RegExp, string][] = [
  [/no layout keeps the rule "\w+": /, ""],
  [/kept spawn \(the option keep\)/, "spawn that you pinned or placed"],
  [/the option keep\b/, "what you placed"],
  [/\bkeep has\b/, "what you pinned or placed has"],
  [/\b(?:the (?:option )?)?anchor\b/g, "the storage's pin"],
  [/\bis to be kept\b/, "is pinned"],
  [/\bkept\b/g, "placed"],
  [/option stamps\b/, 'setting "Fast filler"'],
  [/option enclose\b/, 'setting "Enclose"'],
  [/option nukeSpacing\b/, 'setting "Nuke spacing"'],
];

export function reworded(message: string): string {
  return REWORDINGS.reduce((text, [pattern, words]) => text.replace(pattern, words), message);
}

export function ruleLabel(rule: string): string {
  return rule === "keep" || rule === "anchor"
    ? "pins"
    : rule.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}
