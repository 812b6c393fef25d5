import type { Cell, Random } from "@gridplay/core";
import { cellsMarked, type Evidence, withMisses } from "../evidence.ts";
import { hardSalvoShot } from "../hard.ts";
import type { SalvoAim } from "../light-levels.ts";
import { emptyCells } from "../odds/draw-tree.ts";
import { sampleLayouts } from "../odds/sampling.ts";
import { OpenCells, zeros } from "../open-cells.ts";
import { chanceOfHit } from "./estimate.ts";
import { candidatesOf } from "./features.ts";
import { bestCandidates } from "./shots.ts";

/** A salvo leaves several ships wounded at once, with too many explanations to list, so they are sampled. */
const LAYOUTS = 1_000;
const MOST_DRAWS = 20_000;

/** How many hits on a wounded ship the finding of another is worth. */
const FIND_WORTH = 1.5;
/** A cell of a wounded ship that is this likely goes before any hunt. */
const NEARLY_SURE = 0.9;

/**
 * `expert`'s salvo. Each shot goes to the likeliest cell of a wounded ship, or to the hunt for the others if that
 * promises more. The hunt goes on as if the shots so far had missed, which spreads them. No shot goes to a cell
 * that cannot hit while another can.
 */
export function planExpertSalvo(shown: Evidence, random: Random): SalvoAim {
  const evidence = withMisses(shown, emptyCells(shown));
  const { size } = evidence;
  const sample = sampleLayouts(evidence, LAYOUTS, MOST_DRAWS, random);
  const unseen = sample.unseen.map((ships) => ships / sample.layouts);
  const leadAt = (cell: Cell): number => (sample.wounded[cell] ?? 0) / sample.layouts;
  const none = zeros(size);
  const unwounded = { wounds: new OpenCells(size, []), wounded: none, sinking: none, beyond: none };

  return (aimed) => {
    const unshot = cellsMarked(evidence, "unshot").filter((cell) => !aimed.includes(cell));
    if (unshot.length === 0) return undefined;
    if (sample.layouts === 0) return hardSalvoShot(evidence, aimed, random);
    const lead = unshot.reduce((best, cell) => (leadAt(cell) > leadAt(best) ? cell : best));
    const hunt = { ...unwounded, unshot, unseen, open: new OpenCells(size, unshot) };
    const chance = chanceOfHit(hunt);
    const find = Math.max(...chance);
    if (leadAt(lead) > Math.min(NEARLY_SURE, FIND_WORTH * find)) return lead;
    if (find === 0) return hardSalvoShot(evidence, aimed, random);
    return random.pick(bestCandidates(candidatesOf({ ...hunt, chance })));
  };
}
