import { minCutWall } from "screeps-bastion";
import type { Adapter } from "../support/adapter";
import { prepareBaselineCut } from "../support/baseline-cut";
import type { CutCase } from "../support/cut-cases";
import { costOf, cutCases, findFault, maskOf } from "../support/cut-cases";
import { randomWeights, wallMaskOf } from "../support/cut-cases";
import type { Position } from "../support/rooms";
import { TILES } from "../support/rooms";
import type { Suite } from "../support/suite";
import { median, race, rounded } from "../support/timing";

type Cut = () => Position[];
type Prepare = (problem: CutCase) => Cut;

const FAULTS_SHOWN = 5;
const LARGEST = 1024;
const MORE_REWARDS = 2000;

function fromMasks({ room, center, weights }: CutCase): Cut {
  const [walls, inCenter] = [wallMaskOf(room), maskOf(center)];
  return weights
    ? () => minCutWall(walls, inCenter, { weights })
    : () => minCutWall(walls, inCenter);
}

function fromCallbacks({ room, center }: CutCase): Cut {
  const [walls, inCenter] = [wallMaskOf(room), maskOf(center)];
  const isWall = ({ x, y }: Position) => walls[y * 50 + x] === 1;
  const isCenter = ({ x, y }: Position) => inCenter[y * 50 + x] === 1;
  return () => minCutWall(isWall, isCenter);
}

/** The rivals for one case, each checked: ours, the baseline, and the peer if it is right. */
function enter(problem: CutCase, prepare: Prepare, peer: Adapter | undefined, faults: Set<string>) {
  const [ours, baseline] = [prepare(problem), prepareBaselineCut(problem)];
  const least = costOf(problem, baseline());
  const label = `${problem.room.name}, ${problem.center.length} center tiles${problem.weights ? ", weighted" : ""}`;
  const ourFault = findFault(problem, ours(), least);
  if (ourFault) throw new Error(`Wrong cut in ${label}: ${ourFault}`);

  try {
    const theirs = peer?.prepareCut?.(problem);
    const theirFault = theirs && findFault(problem, theirs(), least);
    if (theirFault) faults.add(`${label}: ${theirFault}`);
    else if (theirs) return [ours, baseline, theirs];
  } catch (error) {
    faults.add(`${label}: ${String(error)}`);
  }
  return [ours, baseline];
}

function summarize(times: number[][]): Record<string, number> {
  const ours = {
    cases: times.length,
    µs: rounded(median(times.map(([own]) => own))),
    "baseline µs": rounded(median(times.map(([, baseline]) => baseline))),
    "× baseline": rounded(median(times.map(([own, baseline]) => baseline / own))),
  };
  const compared = times.filter((row) => row.length > 2);
  if (compared.length === 0) return ours;
  return {
    ...ours,
    "peer cases": compared.length,
    "peer µs": rounded(median(compared.map(([, , peer]) => peer))),
    "× peer": rounded(median(compared.map(([own, , peer]) => peer / own))),
  };
}

/** An open field with weights 1 to 9, whose middle sixteenth is the center. */
function fieldCut(size: number): Cut {
  const [low, high] = [(size * 3) / 8, (size * 5) / 8 - 1];
  const [walls, weights] = [new Uint8Array(size * size), randomWeights(size * size, 1)];
  const center = { left: low, top: low, right: high, bottom: high };
  return () => minCutWall(walls, center, { size, weights });
}

/** The largest grid, with `count` rewards of one tile beside its center. */
function rewardedCut(count: number): Cut {
  const walls = new Uint8Array(LARGEST * LARGEST);
  const rewards = Array.from({ length: count }, (_, index) => ({
    tiles: { x: 500 + (index % 40), y: 500 + Math.floor(index / 40) },
    worth: 1,
  }));
  return () => minCutWall(walls, { x: 490, y: 490 }, { size: LARGEST, rewards });
}

function measureLargeGrids(): Record<string, number> {
  const [small, large] = race([fieldCut(LARGEST / 4), fieldCut(LARGEST)]);
  const [one, many] = race([rewardedCut(1), rewardedCut(1 + MORE_REWARDS)]);
  return {
    "weighted, 256×256, ms": rounded(small / 1000),
    "weighted, 1024×1024, ms": rounded(large / 1000),
    "their ratio": rounded(large / small),
    "one more reward at 1024×1024, µs": rounded((many - one) / MORE_REWARDS),
  };
}

export const cuts: Suite = ({ rooms, peer }) => {
  const plain = rooms.flatMap(cutCases);
  if (plain.length === 0) throw new Error("No room has space for a center.");
  const weighted = plain.map((one, seed) => ({
    ...one,
    weights: randomWeights(TILES.length, seed),
  }));
  const faults = new Set<string>();
  // Checking every case before timing any also warms up the compilers.
  const measure = (cases: CutCase[], prepare: Prepare) =>
    summarize(cases.map((problem) => enter(problem, prepare, peer, faults)).map(race));

  console.log(
    "\nCuts: medians over three centers a room; × is how many times faster this package is",
  );
  if (peer) console.log(`Peer: ${peer.name}`);
  console.table({
    masks: measure(plain, fromMasks),
    callbacks: measure(plain, fromCallbacks),
    "weights 1 to 9": measure(weighted, fromMasks),
  });
  if (faults.size > 0) console.log(`The peer failed ${faults.size} cases, among them:`);
  for (const fault of [...faults].slice(0, FAULTS_SHOWN)) console.log(`  ${fault}`);
  console.table(measureLargeGrids());
};
