import {
  type BattleshipSettings,
  type BattleshipView,
  counted,
  type Learned,
  labelsOf,
  type View,
} from "@gridplay/core";
import type { Host } from "@gridplay/protocol";
import { drawGrid, type Glyphs } from "../text/grid.ts";
import { blockWidth, type Ink, type Line, sideBySide, span, wrap } from "../text/line.ts";

/** What a front end calls its picture of what `nemesis` has learned. */
export const LEARNED_TITLE = "What nemesis has learned";

/** Whether the end of this game is the time to show what `nemesis` has learned. */
export function showsLearned(view: View): view is BattleshipView {
  const { phase, settings, ending } = view;
  return phase === "ended" && ending !== "cancelled" && settings.opponent === "nemesis" && !settings.seeded;
}

/** What to show at the end of this game, if anything. The end is shown without it if the host fails to answer. */
export async function learnedAfter(host: Host, view: View): Promise<Learned | undefined> {
  if (!showsLearned(view)) return undefined;
  return host.learned(view.settings.letters).catch(() => undefined);
}

/** The caption of the heat map, or why there is none. */
export function describeHeat({ games }: Learned): string {
  if (games === 0)
    return "Nemesis knows nothing of you. It learns from each battle that you end, unless it had a seed.";
  const source = games === 1 ? "your last game" : `your last ${counted(games, "game")}`;
  return `Each cell's chance, in %, of a ship in your next fleet, from ${source}.`;
}

/** For each cell in reading order, a level of heat from 0 to `levels - 1`. Small differences stay small. */
export function heatLevels({ heat }: Learned, levels: number): number[] {
  const chances = heat.flat();
  const highest = Math.max(...chances);
  const lowest = Math.min(highest / 2, ...chances);
  return chances.map((chance) => Math.round(((chance - lowest) / (highest - lowest || 1)) * (levels - 1)));
}

const HEATS: readonly Ink[] = ["heat0", "heat1", "heat2", "heat3", "heat4"];
const GAP = 2;
const NARROWEST_TEXT = 24;

/** What `nemesis` has learned: its heat map, with its sentences beside it if they fit, and else below. */
export function drawLearned(
  learned: Learned,
  { letters }: Pick<BattleshipSettings, "letters">,
  glyphs: Glyphs,
  width = 76,
): Line[] {
  const textIn = (room: number): Line[] => [
    ...learned.sentences.flatMap((sentence) => [...wrap([span(sentence)], room), []]),
    ...wrap([span(describeHeat(learned), "dim")], room),
  ];
  if (learned.games === 0) return wrap([span(describeHeat(learned))], width);
  const levels = heatLevels(learned, HEATS.length);
  const cells = learned.heat.flat().map((chance, cell) =>
    span(
      String(Math.round(chance * 100))
        .padStart(2)
        .padEnd(3),
      HEATS[levels[cell] ?? 0],
    ),
  );
  const labels = labelsOf({ size: learned.heat.length, letters });
  const map = drawGrid({ ...labels, cells, frame: "seaFrame" }, { glyphs, compact: true });
  const room = width - blockWidth(map) - GAP;
  return room >= NARROWEST_TEXT ? sideBySide([map, textIn(room)], GAP) : [...map, ...textIn(width)];
}
