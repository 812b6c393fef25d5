import type { ResultFigures } from "../game-rules.ts";
import { isLevel } from "../levels.ts";
import { other, type Pair, perSeat, type Seat } from "../seat.ts";
import type { Shot } from "./events.ts";
import type { BattleshipState } from "./state.ts";

/** How one side has shot. */
export interface ShotStats {
  readonly name: string;
  readonly shots: number;
  readonly hits: number;
  readonly misses: number;
  readonly destroyed: number;
  /** Hits for each shot, from 0 to 1 and not rounded; null before the first shot. */
  readonly accuracy: number | null;
  /** Milliseconds on turn. */
  readonly time: number;
}

/** A Battleship game in figures. */
export interface BattleshipStats {
  readonly game: "battleship";
  /** By seat. */
  readonly sides: Pair<ShotStats>;
  /** Milliseconds since the battle began. */
  readonly time: number;
  /** Why the game cannot set a high score; empty if it can. */
  readonly unranked: readonly string[];
  /** Present when the second seat is only a target, and never shoots. */
  readonly solo?: true;
}

/** What makes a game unranked, each to follow "it had". */
export function unrankedReasons({
  settings,
  hinted,
  restored,
}: Pick<BattleshipState, "settings" | "hinted"> & { readonly restored?: boolean }): string[] {
  const rival = settings.opponent !== "none" ? "a friend as the opponent" : "no opponent";
  return [
    ...(isLevel(settings.opponent) ? [] : [rival]),
    ...(settings.seeded ? ["a seed"] : []),
    ...(settings.open ? ["open ships"] : []),
    ...(hinted ? ["a hint"] : []),
    ...(restored ? ["a return to an earlier save"] : []),
  ];
}

/** An accuracy or a chance for display, such as `67%`. */
export function formatPercent(fraction: number | null, decimals = 0): string {
  return fraction === null ? "-" : `${(fraction * 100).toFixed(decimals)}%`;
}

function shotStatsOf(name: string, shots: readonly Shot[], time: number): ShotStats {
  const hits = shots.filter(({ result }) => result !== "miss").length;
  return {
    name,
    shots: shots.length,
    hits,
    misses: shots.length - hits,
    destroyed: shots.filter(({ result }) => result === "sunk").length,
    accuracy: shots.length === 0 ? null : hits / shots.length,
    time,
  };
}

/** The figures of a game, given each seat's milliseconds on turn. */
export function battleshipStats(state: BattleshipState, times: Pair<number>): BattleshipStats {
  return {
    game: "battleship",
    sides: perSeat((seat) => shotStatsOf(state.names[seat], state.seas[other(seat)].shots, times[seat])),
    time: times[0] + times[1],
    unranked: unrankedReasons(state),
    ...(state.settings.opponent === "none" && { solo: true }),
  };
}

/** A seat's shots, and its accuracy if the battle was fought to the end with the ships hidden. */
export function battleshipFigures({ seas, settings, ending }: BattleshipState, seat: Seat): ResultFigures {
  const { shots, accuracy } = shotStatsOf("", seas[other(seat)].shots, 0);
  const isTelling = ending === "finished" && !settings.open && accuracy !== null;
  return { score: shots, ...(isTelling && { figure: accuracy }) };
}
