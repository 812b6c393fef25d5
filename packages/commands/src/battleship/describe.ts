import {
  type BattleshipSettings,
  type BattleshipView,
  counted,
  describeCategory,
  describeShips,
  formatPercent,
  isPractice,
  type LocatedShip,
  listOf,
  other,
  type ShotEvent,
  spellCell,
  unplacedShips,
  unrankedReasons,
} from "@gridplay/core";
import type { ShotHint } from "@gridplay/host";
import type { Finale } from "../describe.ts";

/** A line of `list`: `destroyer (3/3) at g5 vertical [red][blue]`. */
export function formatShip(ship: LocatedShip, settings: BattleshipSettings): string {
  const tags = ship.tags.map((tag) => `[${tag}]`).join("");
  const place = `${spellCell(ship.at, settings)} ${ship.orientation}`;
  return `${ship.ship} (${ship.life}/${ship.length}) at ${place} ${tags}`.trimEnd();
}

export function rivalOf({ names, seat, settings }: BattleshipView): string {
  return settings.opponent === "friend" ? names[other(seat)] : "The enemy";
}

export function describeShot({ seat, at, result, ship }: ShotEvent, view: BattleshipView): string {
  const isOwn = seat === view.seat;
  const sinking = `hit, and ${isOwn ? "the" : "your"} ${ship} is sunk!`;
  const outcome = { miss: "miss.", hit: "hit!", sunk: sinking }[result];
  return `${isOwn ? "You fire" : `${rivalOf(view)} fires`} at ${spellCell(at, view.settings)}: ${outcome}`;
}

export function describeBattleTurn(view: BattleshipView): string {
  if (view.phase === "setup") {
    if (view.own.ready) return `Your fleet is ready. ${rivalOf(view)} is still placing ships.`;
    const left = unplacedShips(view);
    if (left.length === 0) return "The fleet is complete. Begin when you are ready.";
    return `Still to place: ${describeShips(left)}.`;
  }
  if (view.turn !== view.seat) return `${rivalOf(view)} is taking aim.`;
  return view.settings.opponent === "none" ? "Guess a cell." : "Your turn to fire.";
}

export function titleOfBattle(settings: BattleshipSettings): string {
  if (isPractice(settings)) return "Practice";
  return `Battleship: ${describeCategory(settings).replace(", square map", "").replace(/none$/, "no opponent")}`;
}

/** Why a game sets no high score, as a sentence; nothing if it can. */
export function describeUnranked(reasons: readonly string[]): string[] {
  return reasons.length === 0 ? [] : [`This game is unranked: it had ${listOf(reasons)}.`];
}

export function battleFinale(view: BattleshipView): Finale {
  if (view.ending === "cancelled")
    return { outcome: "none", headline: "The game is called off.", details: [] };
  const { shots } = view.enemy;
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const accuracy = shots.length > 0 ? ` (${formatPercent(hits / shots.length)})` : "";
  const details = [
    `You fired ${counted(shots.length, "shot")}, with ${counted(hits, "hit")}${accuracy}.`,
    ...describeUnranked(unrankedReasons(view)),
  ];
  const isResigned = view.ending === "resigned";
  if (view.winner === view.seat) {
    const cause = isResigned ? `${rivalOf(view)} has resigned.` : "You sank the whole fleet.";
    return { outcome: "won", headline: `You win! ${cause}`, details };
  }
  const cause = isResigned ? "You have resigned." : "Your whole fleet is sunk.";
  return { outcome: "lost", headline: `You lose. ${cause}`, details };
}

export function describeShotHint(
  { move, chance, odds, method, approximate }: ShotHint,
  view: BattleshipView,
): string {
  const basis = approximate ? "approximate: unseen land counts as water" : method;
  const cell = spellCell(move.at, view.settings);
  const isLikeliest = formatPercent(Math.max(...odds.flat())) === formatPercent(chance);
  const reason = isLikeliest ? "" : " Others are likelier, but it should end the hunt sooner.";
  return `The best shot is ${cell}: ${formatPercent(chance)} to hit (odds ${basis}).${reason}`;
}
