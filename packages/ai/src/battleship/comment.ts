import { type CellNaming, type ShotStep, spellCell } from "@gridplay/core";
import { LEAST_MISTAKE, spellChance } from "./review.ts";

const LONG_SHOT = 0.15;
const SAFE_BET = 0.7;

/** What there is to say about a shot. */
interface Judgement extends Pick<ShotStep, "shot" | "chance" | "best" | "cost"> {
  /** Whether a hint might have given it. */
  readonly isAdvised: boolean;
  /** Whether it turned away from a hit that was worth following. */
  readonly leftWound: boolean;
  /** Whether it had company, so that `best` is the cell that the salvo might have had in its place. */
  readonly inSalvo: boolean;
}

function onAim(
  { shot, chance, best, cost, isAdvised, leftWound, inSalvo }: Judgement,
  naming: CellNaming,
): string {
  const [at, better] = [spellCell(shot.at, naming), spellCell(best.at, naming)];
  const [had, offered] = [spellChance(chance), spellChance(best.chance)];
  if (chance === 1) return `A sure hit at ${at}.`;
  if (chance === 0 && best.chance === 0)
    return `No ship afloat could fit at ${at}, but the salvo had shots to spare.`;
  if (chance === 0) return `No ship afloat could fit at ${at}; ${better} had ${offered}.`;
  if (had === offered && inSalvo) return `Well aimed: at ${had}, ${at} was among the likeliest cells.`;
  if (had === offered) return `Well aimed: no cell had more than the ${had} of ${at}.`;
  if (isAdvised)
    return `Well aimed: ${at} had ${had} to the ${offered} of ${better}, but did more to shorten the hunt.`;
  const rival = inSalvo ? `${better}, which the salvo left out,` : `the likeliest cell, ${better},`;
  if (cost < LEAST_MISTAKE) return `A fair shot: ${at} had ${had}, and ${rival} had ${offered}.`;
  if (leftWound) return `There was a hit to follow: ${better} had ${offered}, and ${at} only ${had}.`;
  return `More of the ships' places crossed ${better}: it had ${offered}, and ${at} only ${had}.`;
}

function onLuck({ shot, chance }: Judgement): string {
  if (shot.result === "miss") return chance >= SAFE_BET ? " An unlucky miss." : "";
  return chance <= LONG_SHOT ? " A lucky hit." : "";
}

/** A sentence on a shot's aim, and one on its luck if that stood out. */
export function commentOn(judgement: Judgement, naming: CellNaming): string {
  return onAim(judgement, naming) + onLuck(judgement);
}
