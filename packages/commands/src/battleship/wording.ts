import {
  type AnyBattleshipView,
  type BattleshipSettings,
  type BattleshipView,
  counted,
  describeShips,
  fleetDamage,
  formatPercent,
  isPractice,
  type LocatedShip,
  listOf,
  other,
  RULE_SETS,
  SEATS,
  type Seat,
  type SeenEvent,
  type Shot,
  type ShotEvent,
  type ShotHint,
  type Side,
  spellCell,
  turnOf,
  unplacedShips,
  unrankedReasons,
  YOU,
} from "@gridplay/core";
import {
  describeUnranked,
  does,
  type GameEnd,
  type GameWording,
  personAt,
  wonOrLost,
} from "../game-wording.ts";

export const ENEMY = "The enemy";

/** A line of `list`: `destroyer (3/3) at g5 vertical [red][blue]`. */
export function formatShip(ship: LocatedShip, settings: BattleshipSettings): string {
  const tags = ship.tags.map((tag) => `[${tag}]`).join("");
  const place = `${spellCell(ship.at, settings)} ${ship.orientation}`;
  return `${ship.ship} (${ship.life}/${ship.length}) at ${place} ${tags}`.trimEnd();
}

export function shipsAfloat(view: AnyBattleshipView, side: Side): number {
  return fleetDamage(view, side).filter(({ life }) => life !== 0).length;
}

/** What a seat is called. At one screen, and for a spectator, nobody is "You". */
export function nameOf(view: AnyBattleshipView, seat: Seat): string {
  const { opponent } = view.settings;
  if (view.seat === null || opponent === "hotseat") return personAt(view, seat);
  if (seat === view.seat) return YOU;
  return opponent === "friend" ? personAt(view, seat) : ENEMY;
}

function rivalOf(view: BattleshipView): string {
  return nameOf(view, other(view.seat));
}

function describeShot({ seat, at, result, ship }: ShotEvent, view: AnyBattleshipView): string {
  const sinking = `hit, and ${nameOf(view, other(seat)) === YOU ? "your" : "the"} ${ship} is sunk!`;
  const outcome = { miss: "miss.", hit: "hit!", sunk: sinking }[result];
  return `${does(nameOf(view, seat), "fire")} at ${spellCell(at, view.settings)}: ${outcome}`;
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
  const board = [`${rules} ${size}x${size}`];
  if (map !== "square") board.push(`${map} map`);
  if (touch === false && RULE_SETS[rules].mayTouch) board.push("apart");
  const level = opponent === "none" ? "no opponent" : opponent;
  // A friend comes first, so that a narrow list still shows whose game it is.
  const parts = opponent === "friend" ? [`against ${friend}`, ...board] : [...board, level];
  return { name: "Battleship", detail: parts.join(", ") };
}

function describeBattleEvent(event: SeenEvent, view: AnyBattleshipView): string | undefined {
  switch (event.type) {
    case "put":
      return `Your ${event.ship} lies at ${spellCell(event.at, view.settings)}, ${event.orientation}.`;
    case "removed":
      return `You take back the ${event.ship} at ${spellCell(event.at, view.settings)}.`;
    case "arranged":
      return `You lay out ${counted(event.ships.length, "ship")}.`;
    case "ready":
      if (view.settings.opponent === "none") return undefined;
      if (nameOf(view, event.seat) === YOU) return "Your fleet is ready.";
      return `${nameOf(view, event.seat)} is ready for battle.`;
    case "shot":
      return describeShot(event, view);
    default:
      return undefined;
  }
}

function hitsIn(shots: readonly Pick<Shot, "result">[]): number {
  return shots.filter(({ result }) => result !== "miss").length;
}

function describeShooting(view: BattleshipView, seat = view.seat): string {
  const { shots } = seat === view.seat ? view.enemy : view.own;
  const accuracy = shots.length > 0 ? ` (${formatPercent(hitsIn(shots) / shots.length)})` : "";
  return `${nameOf(view, seat)} fired ${counted(shots.length, "shot")}, with ${counted(hitsIn(shots), "hit")}${accuracy}.`;
}

function describeBattleEnd(view: BattleshipView): GameEnd {
  const { settings, winner, seat, names, resignedBy } = view;
  const quitter = resignedBy === null ? undefined : nameOf(view, resignedBy);
  const resigned = quitter && `${quitter} ${quitter === YOU ? "have" : "has"} resigned.`;
  if (settings.opponent === "hotseat") {
    const headline = `${names[winner ?? seat]} wins! ${resigned ?? "The whole fleet is sunk."}`;
    return { outcome: "won", headline, details: SEATS.map((player) => describeShooting(view, player)) };
  }
  // Nobody expects a high score from a game against a person.
  const unranked = settings.opponent === "friend" ? [] : describeUnranked(unrankedReasons(view));
  const details = view.own.ready && view.enemy.ready ? [describeShooting(view), ...unranked] : [];
  const sunk = winner === seat ? "You sank the whole fleet." : "Your whole fleet is sunk.";
  return { ...wonOrLost(view, resigned ?? sunk), details };
}

function describeShotHint(hint: ShotHint, view: BattleshipView): string {
  const { move, chance, odds, method, approximate } = hint;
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
  const hits = hitsIn(shots);
  const sunk = shots.flatMap(({ ship }) => (ship === undefined ? [] : `the ${ship}`));
  const sinking = sunk.length > 0 ? `, sinking ${listOf(sunk, "and")}` : "";
  return `${nameOf(view, shots[0]?.seat ?? view.seat)}: ${hits > 0 ? counted(hits, "hit") : "no hit"}${sinking}.`;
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
  figures: (view) => [`${shipsAfloat(view, "own")} afloat`, `${shipsAfloat(view, "enemy")} afloat`],
  turn: describeBattleTurn,
  end: describeBattleEnd,
  event: describeBattleEvent,
  givingUp: ({ settings, names, seat }) => ({
    label: "Resign",
    consequence:
      settings.opponent === "hotseat"
        ? `${names[seat]} loses the game, and both fleets are shown.`
        : "The game ends as a loss, and the enemy's fleet is shown.",
  }),
  hasPlays: ({ own, enemy }) => own.shots.length + enemy.shots.length > 0,
  puzzle: {
    aim: "Sink the fleet in as few shots as you can.",
    unit: "shot",
    better: "under",
    worse: "over",
    done: "Sunk in",
    score: ({ enemy }) => enemy.shots.length,
    played: describeShooting,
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
