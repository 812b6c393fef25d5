import {
  type BattleshipView,
  type Cell,
  cellNamed,
  createRandom,
  type FiredShot,
  formatCell,
  neighboursOf,
  type Odds,
  type Random,
  type ShotHint,
  type ShotStep,
  spellCell,
} from "@gridplay/core";
import { cellsMarked, type Evidence, evidenceOf } from "./evidence.ts";
import { expertShots, planExpertSalvo } from "./expert/shots.ts";
import { bestCells } from "./hard.ts";
import { chooseSalvo, firingAt } from "./light-levels.ts";
import { type Chances, chancesOf } from "./odds/chances.ts";
import { checkSupported } from "./positions.ts";
import { LEAST_MISTAKE, spellChance } from "./review.ts";

/** Two sampled chances that are this close may really be equal. */
const SAMPLING_NOISE = 0.01;
/** A verdict is clear once it lies so many standard errors from being another. */
const CLEAR_ERRORS = 2.5;
/** A hit on no more chance than this is lucky. */
const LONG_SHOT = 0.15;
/** A miss on so much chance is unlucky. */
const SAFE_BET = 0.7;

/** All that the coach makes of a position. */
interface Analysis {
  readonly evidence: Evidence;
  readonly odds: Odds;
  /** The size of the sample behind the odds; infinite if they are exact. */
  readonly layouts: number;
  readonly chanceAt: (cell: Cell) => number;
  /** The shots that a hint may give, or under salvo rules the cells of one salvo that it may give. */
  readonly advised: readonly Cell[];
}

/** What a shot is held against: the best cell in its place, and the chance that is good enough. */
interface Standard {
  readonly best: Cell;
  readonly enough: number;
}

/** The shots of a salvo are judged one after another on the same analysis, so the last one is kept. */
let last: { readonly question: string; readonly analysis: Analysis } | undefined;

/** Adding 0 turns -0, which JSON cannot carry, into 0. */
function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000 + 0;
}

/** The odds and the advice in a position. A sample stops growing once `isSettled` finds its odds precise enough. */
function analyse(
  view: BattleshipView,
  random: Random,
  isSettled?: (analysis: Analysis) => boolean,
): Analysis {
  checkSupported(view);
  const { size, map } = view.settings;
  const evidence = evidenceOf(view);
  const advised =
    view.salvo === undefined ? expertShots(evidence) : chooseSalvo(view, planExpertSalvo, random);
  const analysisOf = ({ byCell, method, layouts }: Chances): Analysis => {
    const chances = byCell.map(rounded);
    const rows = Array.from({ length: size }, (_, row) => chances.slice(row * size, (row + 1) * size));
    const odds = { odds: rows, method, approximate: map === "random" };
    return { evidence, odds, layouts, chanceAt: (cell) => chances[cell] ?? 0, advised };
  };
  return analysisOf(chancesOf(evidence, random, isSettled && ((chances) => isSettled(analysisOf(chances)))));
}

/** A single shot is held against the likeliest cell. It is enough to match the least likely shot that a hint may give. */
function standardOfShot({ evidence, odds, chanceAt, advised }: Analysis, cell: Cell): Standard {
  const likeliest = bestCells(cellsMarked(evidence, "unshot"), odds.odds.flat());
  return {
    best: [cell, ...advised].find((candidate) => likeliest.includes(candidate)) ?? likeliest[0] ?? cell,
    enough: Math.min(...advised.map(chanceAt)),
  };
}

/**
 * The worst shot is held against the likeliest cell that the salvo left out, the next worst against the next, and
 * so on. Where `expert` too would leave that cell out, it is enough to match the least likely of its shots.
 */
export function standardInSalvo(
  { evidence, chanceAt, advised }: Analysis,
  cell: Cell,
  salvo: readonly Cell[],
): Standard {
  const cells = new Set([...salvo, ...cellsMarked(evidence, "unshot")]);
  const ranked = [...cells].sort((a, b) => chanceAt(b) - chanceAt(a));
  // A game's last salvo may have stopped short, so it is not held to the cells that it had no time for.
  const likeliest = ranked.slice(advised.length - salvo.length, advised.length);
  const worse = ranked.slice(advised.length).filter((aim) => salvo.includes(aim));
  const leftOut = likeliest.filter((aim) => !salvo.includes(aim));
  const best = leftOut[worse.toReversed().indexOf(cell)] ?? cell;
  const isMissed = advised.includes(best) && !advised.includes(cell);
  // A shot that `expert` wastes is no excuse for wasting one.
  const excuses = isMissed ? [] : advised.map(chanceAt).filter((chance) => chance > 0);
  return { best, enough: Math.min(chanceAt(best), ...excuses) };
}

/** The chance that a shot gave up against the best cell in its place; none if its own was good enough. */
function costOf({ odds, chanceAt }: Analysis, cell: Cell, { best, enough }: Standard): number {
  const noise = odds.method === "sampled" ? SAMPLING_NOISE : 0;
  return chanceAt(cell) >= enough - noise ? 0 : rounded(chanceAt(best) - chanceAt(cell));
}

/** Whether a larger sample could hardly turn a mistake into none, or the other way round. */
function isClear({ layouts, chanceAt }: Analysis, cell: Cell, { best, enough }: Standard): boolean {
  const [own, top] = [chanceAt(cell), chanceAt(best)];
  const margin = Math.min(top - LEAST_MISTAKE, enough - SAMPLING_NOISE) - own;
  const error = Math.sqrt((own * (1 - own) + top * (1 - top)) / layouts);
  return Math.abs(margin) >= CLEAR_ERRORS * error;
}

/** The shot or the salvo that `expert` would fire, and each cell's chance of a hit. */
export function hintShot(view: BattleshipView, random: Random): ShotHint {
  const { odds, chanceAt, advised } = analyse(view, random);
  const cells = view.salvo === undefined ? [random.pick(advised)] : advised;
  const chance = rounded(cells.reduce((sum, cell) => sum + chanceAt(cell), 0) / cells.length);
  return { game: "battleship", move: firingAt(cells, view), chance, ...odds };
}

/**
 * Judges a shot on the view from just before it, or before its salvo. It costs the chance that it gave up against
 * the best cell in its place, unless it was as likely to hit as a shot that a hint might have given.
 */
export function judgeShot(
  view: BattleshipView,
  { salvo: names, ...shot }: FiredShot,
  seed: string,
): ShotStep {
  const { settings, enemy } = view;
  const cell = cellNamed(shot.at, settings);
  const salvo = (names ?? [shot.at]).map((name) => cellNamed(name, settings));
  const standardOf = (analysis: Analysis, aim: Cell): Standard =>
    (view.salvo ?? 1) > 1 ? standardInSalvo(analysis, aim, salvo) : standardOfShot(analysis, aim);
  const isSettled = (soFar: Analysis): boolean =>
    salvo.every((aim) => isClear(soFar, aim, standardOf(soFar, aim)));
  const question = JSON.stringify([view, salvo, seed]);
  if (last?.question !== question)
    last = { question, analysis: analyse(view, createRandom(seed), isSettled) };
  const { analysis } = last;
  const { evidence, odds, chanceAt, advised } = analysis;
  const standard = standardOf(analysis, cell);
  const { best } = standard;
  const chance = chanceAt(cell);
  const facts = {
    shot,
    chance,
    best: { at: formatCell(best, settings), chance: chanceAt(best) },
    cost: costOf(analysis, cell, standard),
    luck: rounded((shot.result === "miss" ? 0 : 1) - chance),
  };
  const isLead = (aim: Cell): boolean =>
    neighboursOf(aim, settings.size).some((next) => evidence.marks[next] === "wound");
  const aim = onAim(facts, view, advised.includes(cell), isLead(best) && !isLead(cell));
  const number = enemy.shots.length + salvo.indexOf(cell) + 1;
  return { number, grid: enemy.grid, ...facts, comment: aim + onLuck(shot, chance), ...odds };
}

/** A sentence on a shot's aim. `isAdvised` if a hint might have given it; `leftWound` if it turned away from a good lead. */
function onAim(
  { shot, chance, best, cost }: Pick<ShotStep, "shot" | "chance" | "best" | "cost">,
  { settings, salvo = 1 }: BattleshipView,
  isAdvised: boolean,
  leftWound: boolean,
): string {
  const [at, better] = [spellCell(shot.at, settings), spellCell(best.at, settings)];
  const [had, offered] = [spellChance(chance), spellChance(best.chance)];
  if (chance === 1) return `A sure hit at ${at}.`;
  if (chance === 0 && best.chance === 0)
    return `No ship afloat could fit at ${at}, but the salvo had shots to spare.`;
  if (chance === 0) return `No ship afloat could fit at ${at}; ${better} had ${offered}.`;
  if (had === offered && salvo > 1) return `Well aimed: at ${had}, ${at} was among the likeliest cells.`;
  if (had === offered) return `Well aimed: no cell had more than the ${had} of ${at}.`;
  if (isAdvised)
    return `Well aimed: ${at} had ${had} to the ${offered} of ${better}, but did more to shorten the hunt.`;
  const rival = salvo > 1 ? `${better}, which the salvo left out,` : `the likeliest cell, ${better},`;
  if (cost < LEAST_MISTAKE) return `A fair shot: ${at} had ${had}, and ${rival} had ${offered}.`;
  if (leftWound) return `There was a hit to follow: ${better} had ${offered}, and ${at} only ${had}.`;
  return `More of the ships' places crossed ${better}: it had ${offered}, and ${at} only ${had}.`;
}

/** One more on its luck, if that stood out. */
function onLuck({ result }: FiredShot, chance: number): string {
  if (result === "miss") return chance >= SAFE_BET ? " An unlucky miss." : "";
  return chance <= LONG_SHOT ? " A lucky hit." : "";
}
