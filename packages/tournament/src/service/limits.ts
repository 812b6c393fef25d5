import { DAY_MS } from "@gridplay/core";
import type { TournamentUsage } from "@gridplay/host";
import { HostError } from "@gridplay/protocol";
import { lengthOf } from "./changes.ts";
import { entrantAt, type TournamentState } from "./state.ts";

/* How much one player's tournaments may take of a server, and for how long. */

/** Days without a change or a move after which a tournament is abandoned. Both outlast a school's summer holiday. */
const KEPT_DAYS = { unstarted: 90, playing: 180 } as const;

/** The most that the tournaments of one maker may come to. Computers fill a disk with no effort of anyone's. */
export const QUOTA: TournamentUsage = {
  unfinished: 100,
  tournaments: 5000,
  computerGames: 2000,
  games: 100_000,
};

const NEW_TOKEN = "Host it as a new player, such as from another browser.";
const PAST_QUOTA: Record<keyof TournamentUsage, readonly [what: string, advice: string]> = {
  unfinished: ["tournaments that have not ended", "End one of them first."],
  tournaments: ["tournaments", NEW_TOKEN],
  computerGames: [
    "games between two computers",
    "Remove computers from this tournament: one is always allowed.",
  ],
  games: ["tournament games", NEW_TOKEN],
};

function gamesOf(state: TournamentState): Pick<TournamentUsage, "games" | "computerGames"> {
  const { phase, format, entrants, rounds } = state;
  if (phase !== "playing") {
    const games = rounds.flatMap((round) => round.games);
    const betweenComputers = games.filter(({ players }) =>
      players.every((number) => entrantAt(state, number).level !== null),
    );
    return { games: games.length, computerGames: betweenComputers.length };
  }
  // All that it can come to is counted from the start, so that no quota stops a tournament halfway.
  const mostAmong = (players: number): number =>
    format === "swiss" ? lengthOf(state) * Math.floor(players / 2) : (players * (players - 1)) / 2;
  return {
    games: mostAmong(entrants.length),
    computerGames: mostAmong(entrants.filter(({ level }) => level !== null).length),
  };
}

/** What a tournament takes of its maker's quota. */
export function usageOf(state: TournamentState): TournamentUsage {
  return { tournaments: 1, unfinished: Number(state.phase !== "ended"), ...gamesOf(state) };
}

/** What a change must pass, given the maker's other tournaments. Only making one, starting one and a latecomer raise any figure. */
export function quotaCheck(
  usage: TournamentUsage,
  before: TournamentUsage | undefined,
): ((others: TournamentUsage) => void) | undefined {
  const raised = (Object.keys(QUOTA) as (keyof TournamentUsage)[]).filter(
    (key) => usage[key] > (before?.[key] ?? 0),
  );
  if (raised.length === 0) return undefined;
  return (others) => {
    const past = raised.find((key) => others[key] + usage[key] > QUOTA[key]);
    if (past === undefined) return;
    const [what, advice] = PAST_QUOTA[past];
    const [most, total] = [QUOTA[past], others[past] + usage[past]].map((count) =>
      count.toLocaleString("en"),
    );
    throw new HostError(
      "limit-reached",
      `An organiser can have ${most} ${what} on this server, and this would make ${total}. ${advice}`,
    );
  };
}

/** When a tournament counts as abandoned if nothing more happens. One that was played and has ended never does. */
export function expiryOf({ phase, rounds, activeAt }: TournamentState): number | undefined {
  if (phase === "playing") return activeAt + KEPT_DAYS.playing * DAY_MS;
  return rounds.length === 0 ? activeAt + KEPT_DAYS.unstarted * DAY_MS : undefined;
}
