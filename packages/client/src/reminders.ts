import type { Want } from "@gridplay/core";
import { hasRoundsToCome, type ListedTournament, type Overview, type SharedGame } from "@gridplay/protocol";
import type { RemoteHost } from "./remote/remote-host.ts";
import type { RemoteTournaments } from "./remote/remote-tournaments.ts";
import type { Countdown } from "./session.ts";

/* What a server's overview means for the player, in words. */

type Words = Pick<Reminder, "title" | "text">;

const WANTED: Record<Want, (opponent: string) => Words> = {
  move: (opponent) => ({ title: "Your turn", text: `Your turn against ${opponent}` }),
  fleet: (opponent) => ({ title: "Your fleet", text: `Place your fleet against ${opponent}` }),
  rematch: (opponent) => ({ title: "Rematch?", text: `${opponent} asks for a rematch` }),
};
const CLOCK_UNSEEN: Words = { title: "Offline", text: "No connection, and your clock may be running" };
const ROUND_UNSEEN: Words = { title: "Offline", text: "No connection, so you may miss the next round" };

/** The ways to one server, as one player. */
export interface ServerPlace {
  readonly server: string;
  readonly host: RemoteHost;
  readonly tournaments: RemoteTournaments;
}

/** A game or a tournament on a server. */
export interface Target {
  readonly kind: "game" | "tournament";
  readonly server: string;
  /** A tournament's is its code. */
  readonly id: string;
}

/** Something that needs the player. */
export interface Reminder extends Target {
  /** A word or two, for a tab's title. */
  readonly title: string;
  readonly text: string;
  /** Of the button that leads there. */
  readonly label: string;
  /** The milliseconds left on the player's clock; null if none is running. */
  timeLeft(): number | null;
  /** What going there does besides. */
  accept?(): Promise<unknown>;
}

/** What is known of one server. */
export interface Followed extends ServerPlace {
  overview: Pick<Overview, "games" | "tournaments">;
  /** The games whose time ran out while the player was elsewhere, until they have looked. */
  missed: readonly SharedGame[];
  isOffline: boolean;
  readonly countdown: Countdown;
}

function isStillIn(listed: ListedTournament): boolean {
  return listed.standing?.status === "in" && hasRoundsToCome(listed);
}

/** The clocks that run for the player, or may at any moment. */
export function clocksOf({ games, tournaments }: Followed["overview"]): (number | null)[] {
  const timed = [...games.filter(({ deadline }) => deadline), ...tournaments.filter(isStillIn)];
  return timed.map(({ clock }) => clock);
}

/** All that needs the player at one server. */
export function remindersAt(followed: Followed): Reminder[] {
  const { server, tournaments, overview, missed, isOffline, countdown } = followed;
  const reminder = (kind: Target["kind"], id: string, words: Words): Reminder => {
    return { kind, server, id, ...words, label: "Go", timeLeft: () => null };
  };
  const games = overview.games.flatMap((game) => {
    const { id, wants, opponent, deadline } = game;
    if (!wants) return isOffline && deadline ? reminder("game", id, CLOCK_UNSEEN) : [];
    return { ...reminder("game", id, WANTED[wants](opponent)), timeLeft: () => countdown.timeLeft(game) };
  });
  const rounds = overview.tournaments.filter(hasRoundsToCome).flatMap(({ code, name, standing }) => {
    if (standing?.status === "in" && isOffline && games.length === 0)
      return reminder("tournament", code, ROUND_UNSEEN);
    if (standing?.status !== "away") return [];
    const away = reminder("tournament", code, { title: "Away", text: `You are marked as away in ${name}` });
    return { ...away, label: "I am back", accept: () => tournaments.join(code) };
  });
  const ends = missed.map(({ id, opponent }) =>
    reminder("game", id, { title: "Game over", text: `Your game against ${opponent} has ended` }),
  );
  return [...games, ...rounds, ...ends];
}
