import { packPlan, type PlanLike } from "screeps-bastion";
import { type FileRoom, PLAN_FORMATS, type PlanFormat, writePlan } from "../../entries/formats";
import { gameNameOf } from "../../formats/names";
import { checkName } from "../../input/room-name";
import { button, element, row, wideSection } from "../shell/dom";
import { copy, copyCode, createExportStatus, download } from "../shell/export";

const FORMATS: Record<PlanFormat, { label: string; suffix: string; isPicture?: boolean }> = {
  json: { label: "JSON", suffix: "json" },
  packed: { label: "Packed string for Memory", suffix: "packed.txt" },
  tools: { label: "JSON for other planners", suffix: "tools.json" },
  link: { label: "screeps-tools share link", suffix: "link.txt" },
  svg: { label: "SVG picture", suffix: "svg", isPicture: true },
  text: { label: "Text picture", suffix: "txt", isPicture: true },
};
const ONLY_A_PICTURE = " It is a picture, which cannot be opened again: keep the JSON too.";

function lineFor(name: string, plan: PlanLike): string {
  try {
    checkName(name);
  } catch {
    throw new Error("type the room's name in the game, such as W1N1, beside the button");
  }
  return `require("screeps-bastion").setPlan("${name}", "${packPlan({ ...plan, name })}")`;
}

export function createExportPanel() {
  let content: { room: FileRoom; plan: PlanLike | undefined } | undefined;
  const options = PLAN_FORMATS.map((format) => new Option(FORMATS[format].label, format));
  const picker = element("select", { ariaLabel: "Format" }, ...options);
  picker.value = "json";
  const name = element("input", {
    type: "text",
    size: 8,
    placeholder: "W1N1",
    ariaLabel: "Name in the game",
  });
  const status = createExportStatus();
  const action = (label: string, run: (room: FileRoom, plan: PlanLike) => Promise<string>) =>
    button(
      label,
      status.reporting(() => (content?.plan ? run(content.room, content.plan) : "")),
    );
  const asFile =
    (run: (text: string, name: string | undefined, suffix: string) => string | Promise<string>) =>
    async (room: FileRoom, plan: PlanLike) => {
      const format = PLAN_FORMATS[picker.selectedIndex];
      const { suffix, isPicture } = FORMATS[format];
      return (
        (await run(writePlan(room, plan, format), room.name, suffix)) +
        (isPicture ? ONLY_A_PICTURE : "")
      );
    };
  const buttons = [
    action("Download", asFile(download)),
    action("Copy", asFile(copy)),
    action("Copy the line for my bot", (_, plan) =>
      copyCode(lineFor(gameNameOf(name.value) ?? name.value.trim(), plan)),
    ),
  ];
  return {
    element: wideSection("Export", row(picker, ...buttons, name), status.element),
    setContent(room: FileRoom, plan: PlanLike | undefined): void {
      if (plan !== content?.plan) status.clear();
      if (room !== content?.room) name.value = gameNameOf(room.name) ?? room.name ?? "";
      content = { room, plan };
      for (const each of buttons) each.disabled = !plan;
    },
  };
}
