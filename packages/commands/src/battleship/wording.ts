import {
  type AnyBattleshipView,
  type BattleshipSettings,
  type BattleshipView,
  counted,
  describeShips,
  formatPercent,
  isPractice,
  type LocatedShip,
  listOf,
  other,
  RULE_SETS,
  SEATS,
  type SeenEvent,
  type Shot,
  type ShotEvent,
  type ShotHint,
  spellCell,
  turnOf,
  unplacedShips,
  unrankedReasons,
} from "@gridplay/core";
import { describeUnranked, type GameEnd, type GameWording } from "../game-wording.ts";

/** A line of `list`: `destroyer (3/3) at g5 vertical [red][blue]`. */
export function formatShip(ship: LocatedShip, settings: BattleshipSettings): string {
  const tags = ship.tags.map((tag) => `[${tag}]`).join("");
  const place = `${spellCell(ship.at, settings)} ${ship.orientation}`;
  return `${ship.ship} (${ship.life}/${ship.length}) at ${place} ${tags}`.trimEnd();
}

function rivalOf({ names, seat, settings }: BattleshipView): string {
  return settings.opponent === "friend" || settings.opponent === "hotseat" ? names[other(seat)] : "The enemy";
}

export function describeShot({ seat, at, result, ship }: ShotEvent, view: AnyBattleshipView): string {
  const isOwn = seat === view.seat;
  const isShared = view.seat === null || view.settings.opponent === "hotseat";
  const shooter = isShared ? `${view.names[seat]} fires` : isOwn ? "You fire" : `${rivalOf(view)} fires`;
  const sinking = `hit, and ${isOwn || isShared ? "the" : "your"} ${ship} is sunk!`;
  const outcome = { miss: "miss.", hit: "hit!", sunk: sinking }[result];
  return `${shooter} at ${spellCell(at, view.settings)}: ${outcome}`;
}

/** How many shots the seat's own turn has. The view's `salvo` counts down whichever one is landing. */
function shotsOf({ settings, seat, enemy, own }: BattleshipView): number {
  return turnOf(settings, seat, enemy.shots, own.shots).salvo ?? 1;
}

function describeBattleTurn(view: BattleshipView): string {
  if (view.phase === "setup") {
    if (view.own.ready) return `Your fleet is ready. ${rivalOf(view)} is still placing ships.`;
    const left = unplacedShips(view);
    if (left.length === 0) return "The fleet is complete. Begin when you are ready.";
    const placer = view.settings.opponent === "hotseat" ? `${view.names[view.seat]} has still` : "Still";
    return `${placer} to place: ${describeShips(left)}.`;
  }
  if (view.turn !== view.seat) return `${rivalOf(view)} is taking aim.`;
  const { settings, salvo, names, seat } = view;
  if (salvo !== undefined && salvo < shotsOf(view)) return "The salvo is landing.";
  if (settings.opponent === "none") return salvo ? `Guess ${counted(salvo, "cell")}.` : "Guess a cell.";
  const whose = settings.opponent === "hotseat" ? `${names[seat]}'s` : "Your";
  return `${whose} turn to fire${salvo ? ` ${counted(salvo, "shot")}` : ""}.`;
}

function titleOfBattle(settings: BattleshipSettings, friend: string): { name: string; detail: string } {
  if (isPractice(settings)) return { name: "Practice", detail: "" };
  const { rules, size, map, opponent, touch } = settings;
  const board = [
    `${rules} ${size}x${size}`,
    ...(map === "square" ? [] : [`${map} map`]),
    ...(touch === false && RULE_SETS[rules].mayTouch ? ["apart"] : []),
  ];
  // A friend comes first, so that a narrow list still shows whose game it is.
  const parts =
    opponent === "friend"
      ? [`against ${friend}`, ...board]
      : [...board, opponent === "none" ? "no opponent" : opponent];
  return { name: "Battleship", detail: parts.join(", ") };
}

function describeBattleEvent(event: SeenEvent, view: BattleshipView): string | undefined {
  switch (event.type) {
    case "put":
      return `Your ${event.ship} lies at ${spellCell(event.at, view.settings)}, ${event.orientation}.`;
    case "removed":
      return `You take back the ${event.ship} at ${spellCell(event.at, view.settings)}.`;
    case "arranged":
      return `You lay out ${counted(event.ships.length, "ship")}.`;
    case "ready":
      if (view.settings.opponent === "none") return undefined;
      if (view.settings.opponent === "hotseat") return `${view.names[event.seat]} is ready for battle.`;
      return event.seat === view.seat ? "Your fleet is ready." : `${rivalOf(view)} is ready for battle.`;
    case "shot":
      return describeShot(event, view);
    default:
      return undefined;
  }
}

function describeShooting(shooter: string, shots: readonly Shot[]): string {
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const accuracy = shots.length > 0 ? ` (${formatPercent(hits / shots.length)})` : "";
  return `${shooter} fired ${counted(shots.length, "shot")}, with ${counted(hits, "hit")}${accuracy}.`;
}

function describeSharedEnd({ names, winner, seat, own, enemy, resignedBy }: BattleshipView): GameEnd {
  const cause = resignedBy === null ? "The whole fleet is sunk." : `${names[resignedBy]} has resigned.`;
  const details = SEATS.map((player) =>
    describeShooting(names[player], (player === seat ? enemy : own).shots),
  );
  return { outcome: "won", headline: `${names[winner ?? seat]} wins! ${cause}`, details };
}

function describeBattleEnd(view: BattleshipView): GameEnd {
  if (view.settings.opponent === "hotseat") return describeSharedEnd(view);
  const isCutShortInSetUp = !view.own.ready || !view.enemy.ready;
  const shooting = describeShooting("You", view.enemy.shots);
  // Nobody expects a high score from a game against a person.
  const unranked = view.settings.opponent === "friend" ? [] : describeUnranked(unrankedReasons(view));
  const details = isCutShortInSetUp ? [] : [shooting, ...unranked];
  const isResigned = view.ending === "resigned";
  if (view.winner === view.seat) {
    const cause = isResigned ? `${rivalOf(view)} has resigned.` : "You sank the whole fleet.";
    return { outcome: "won", headline: `You win! ${cause}`, details };
  }
  const cause = isResigned ? "You have resigned." : "Your whole fleet is sunk.";
  return { outcome: "lost", headline: `You lose. ${cause}`, details };
}

function describeShotHint(
  { move, chance, odds, method, approximate }: ShotHint,
  view: BattleshipView,
): string {
  const basis = approximate ? "approximate: unseen land counts as water" : method;
  const blind = view.settings.open ? " This ignores the ships in view." : "";
  const cells = [move.at].flat().map((at) => spellCell(at, view.settings));
  if (cells.length > 1) {
    const hits = (chance * cells.length).toFixed(1);
    return `The best salvo is ${cells.join(" ")}: ${hits} hits to be expected (odds ${basis}).${blind}`;
  }
  const isLikeliest = formatPercent(Math.max(...odds.flat())) === formatPercent(chance);
  const reason = isLikeliest ? "" : " Others are likelier, but it should end the hunt sooner.";
  return `The best shot is ${cells[0]}: ${formatPercent(chance)} to hit (odds ${basis}).${reason}${blind}`;
}

function describeSalvo(shots: readonly ShotEvent[], view: BattleshipView): string {
  const { seat, names, settings } = view;
  const own = settings.opponent === "hotseat" ? names[seat] : "You";
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const sunk = shots.flatMap(({ ship }) => (ship === undefined ? [] : `the ${ship}`));
  const sinking = sunk.length > 0 ? `, sinking ${listOf(sunk, "and")}` : "";
  return `${shots[0]?.seat === seat ? own : rivalOf(view)}: ${hits > 0 ? counted(hits, "hit") : "no hit"}${sinking}.`;
}

/**
 * What the latest salvo of each side came to, since its single shots soon pass out of view: `You: 2 hits, sinking
 * the destroyer. The enemy: no hit.` Undefined under other rules, and before the first shot.
 */
export function describeSalvos(events: readonly SeenEvent[], view: BattleshipView): string | undefined {
  if (view.salvo === undefined) return undefined;
  const salvos: ShotEvent[][] = [];
  for (const shot of events.filter((event) => event.type === "shot")) {
    const last = salvos.at(-1);
    // Only without an opponent does one side fire twice running, and then every salvo is of full size.
    if (last?.[0]?.seat === shot.seat && last.length < view.fleet.length) last.push(shot);
    else salvos.push([shot]);
  }
  const latest = salvos.slice(view.settings.opponent === "none" ? -1 : -2);
  return latest.map((shots) => describeSalvo(shots, view)).join(" ") || undefined;
}

export const BATTLESHIP_WORDING: GameWording<"battleship"> = {
  title: titleOfBattle,
  standing: ({ enemy }) => counted(enemy.shots.length, "shot"),
  turn: describeBattleTurn,
  end: describeBattleEnd,
  event: describeBattleEvent,
  puzzle: {
    aim: "Sink the fleet in as few shots as you can.",
    unit: "shot",
    better: "under",
    worse: "over",
    done: "Sunk in",
    score: ({ enemy }) => enemy.shots.length,
    played: ({ enemy }) => describeShooting("You", enemy.shots),
  },
  isNotable: (play) => play.type === "shot" && play.result === "sunk",
  hint: describeShotHint,
  exampleLine: (view) =>
    view.phase === "setup"
      ? "shuffle"
      : `shoot ${["b4", "c2", "e5", "d1", "f3"].slice(0, shotsOf(view)).join(" ")}`,
  prompt: (view) =>
    isPractice(view.settings)
      ? "Guess, such as B7"
      : `${shotsOf(view) > 1 ? `${shotsOf(view)} cells` : "Cell"} or command`,
};
