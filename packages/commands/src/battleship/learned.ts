import { type BattleshipView, counted, type Learned, type View } from "@gridplay/core";
import type { Host } from "@gridplay/protocol";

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
export function heatLevels({ heat }: Pick<Learned, "heat">, levels: number): number[] {
  const chances = heat.flat();
  const highest = Math.max(...chances);
  const lowest = Math.min(highest / 2, ...chances.filter((chance) => chance > 0));
  const shares = chances.map((chance) => Math.max(0, chance - lowest) / (highest - lowest || 1));
  return shares.map((share) => Math.round(share * (levels - 1)));
}
