// A page on which a base grows, above a chart of its energy and levels.
const { planToSvg } = require("../../../dist/screeps-bastion.js");

const [WIDTH, HEIGHT] = [600, 160];
const LINES = {
  upgraded: { label: "energy in the controller", color: "#d90" },
  stored: { label: "energy in stock", color: "#39d" },
};

function chartOf(states) {
  const most = Math.max(1, ...states.flatMap(({ upgraded, stored }) => [upgraded, stored]));
  const xOf = ({ tick }) => Math.round((WIDTH * tick) / states.at(-1).tick);
  const lines = Object.entries(LINES).map(([name, { label, color }], index) => {
    const points = states.map((state) => [xOf(state), HEIGHT * (1 - state[name] / most)]);
    return `<polyline fill="none" stroke="${color}" points="${points.join(" ")}"/>
      <text x="4" y="${14 * index + 28}" fill="${color}">${label}</text>`;
  });
  const levels = states
    .filter(({ level }, index) => level > (states[index - 1]?.level ?? 1))
    .map(
      (state) => `<path stroke="gray" d="M${xOf(state)} 0V${HEIGHT}"/>
        <text x="${xOf(state) - 4}" y="${HEIGHT - 4}" text-anchor="end">level ${state.level}</text>`,
    );
  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" font-size="12">
    <text x="4" y="14">${most} energy at the top, tick ${states.at(-1).tick} at the right</text>
    ${[...lines, ...levels].join("")}</svg>`;
}

/** `states` are those that `ColonyGame` gave, in order. Each that changes the base is a frame. */
function replayOf(room, states) {
  const looksOf = (state) => JSON.stringify([state?.level, state?.buildings]);
  const frames = states
    .filter((state, index) => looksOf(state) !== looksOf(states[index - 1]))
    .map(
      ({ tick, level, buildings }) =>
        `<figure hidden>${planToSvg(room, { buildings }, { rcl: level })}
        <figcaption>Tick ${tick}, level ${level}</figcaption></figure>`,
    );
  return `<!doctype html><meta charset="utf-8"><title>A colony</title>
    <style>body { max-width: ${WIDTH}px; margin: auto; font-family: sans-serif } svg, input { width: 100%; height: auto } figure { margin: 0 }</style>
    ${frames.join("")}
    <input type="range" aria-label="Time" max="${frames.length - 1}" value="${frames.length - 1}">
    ${chartOf(states)}
    <script>
      const slider = document.querySelector("input");
      slider.oninput = () =>
        document.querySelectorAll("figure").forEach((frame, index) => (frame.hidden = index != slider.value));
      slider.oninput();
    </script>`;
}

module.exports = { replayOf };
