import type { PlanLike } from "screeps-bastion";
import { type FileRoom, PLAN_FORMATS, type PlanFormat, writePlan } from "../../entries/formats";
import { button, element, hint, row, wideSection } from "../shell/dom";
import { messageOf } from "../shell/notice";

const FORMATS: Record<PlanFormat, { label: string; suffix: string }> = {
  json: { label: "JSON", suffix: "json" },
  packed: { label: "Packed string for Memory", suffix: "packed.txt" },
  tools: { label: "screeps-tools JSON", suffix: "tools.json" },
  link: { label: "screeps-tools share link", suffix: "link.txt" },
  svg: { label: "SVG picture", suffix: "svg" },
  text: { label: "Text map", suffix: "txt" },
};
const LONGEST_STEM = 60;

function download(text: string, room: FileRoom, format: PlanFormat): string {
  const stem = room.name?.replace(/[^\w-]+/g, "_").slice(0, LONGEST_STEM) || "plan";
  const name = `${stem}.${FORMATS[format].suffix}`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href));
  return `Saved ${name}.`;
}

async function copy(text: string): Promise<string> {
  if (!isSecureContext) throw new Error("copying needs HTTPS or localhost; download it instead");
  await navigator.clipboard.writeText(text);
  return `Copied ${text.length} characters.`;
}

export function createExportPanel() {
  let offered: { room: FileRoom; plan: PlanLike } | undefined;
  const options = PLAN_FORMATS.map((format) => new Option(FORMATS[format].label, format));
  const picker = element("select", { ariaLabel: "Format" }, ...options);
  picker.value = "json";
  const outcome = Object.assign(hint(""), { ariaLive: "polite" });

  async function send(deliver: typeof download | typeof copy): Promise<void> {
    if (!offered) return;
    const { room, plan } = offered;
    const format = PLAN_FORMATS[picker.selectedIndex];
    try {
      outcome.textContent = await deliver(writePlan(room, plan, format), room, format);
    } catch (error) {
      outcome.textContent = `Cannot export: ${messageOf(error)}`;
    }
  }

  const buttons = [
    button("Download", () => void send(download)),
    button("Copy", () => void send(copy)),
  ];
  return {
    element: wideSection("Export", row(picker, ...buttons, outcome)),
    offer(room: FileRoom, plan: PlanLike | undefined): void {
      if (plan !== offered?.plan) outcome.textContent = "";
      offered = plan && { room, plan };
      for (const action of buttons) action.disabled = !plan;
    },
  };
}
