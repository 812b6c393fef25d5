import type { Want } from "@gridplay/core";
import { hasRoundsToCome, type ListedTournament, type Overview, type SharedGame } from "@gridplay/protocol";
import type { RemoteHost } from "./remote/remote-host.ts";
import type { RemoteTournaments } from "./remote/remote-tournaments.ts";
import type { Countdown } from "./session.ts";

/* What a server's overview means for the player, in words. */

const WORDS: Record<Want, (opponent: string) => Pick<Reminder, "title" | "text">> = {
  move: (opponent) => ({ title: "Your turn", text: `Your turn against ${opponent}` }),
  fleet: (opponent) => ({ title: "Your fleet", text: `Place your fleet against ${opponent}` }),
  rematch: (opponent) => ({ title: "Rematch?", text: `${opponent} asks for a rematch` }),
};
const OFFLINE = {
  game: { title: "Offline", text: "No connection, and your clock may be running" },
  round: { title: "Offline", text: "No connection, so you may miss the next round" },
};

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
  return [...games.filter(({ deadline }) => deadline), ...tournaments.filter(isStillIn)].map(
    ({ clock }) => clock,
  );
}

/** All that needs the player at one server. */
export function remindersAt({
  server,
  tournaments,
  overview,
  missed,
  isOffline,
  countdown,
}: Followed): Reminder[] {
  const ofGame = (game: SharedGame, words: Pick<Reminder, "title" | "text">): Reminder => ({
    kind: "game",
    server,
    id: game.id,
    label: "Go",
    ...words,
    timeLeft: () => (game.wants ? countdown.timeLeft(game) : null),
  });
  const ofTournament = ({ code }: ListedTournament, words: Pick<Reminder, "title" | "text">): Reminder => ({
    kind: "tournament",
    server,
    id: code,
    label: "Go",
    ...words,
    timeLeft: () => null,
  });
  const games = overview.games.flatMap((game) => {
    if (game.wants) return ofGame(game, WORDS[game.wants](game.opponent));
    return isOffline && game.deadline ? ofGame(game, OFFLINE.game) : [];
  });
  const rounds = overview.tournaments.filter(hasRoundsToCome).flatMap((listed) => {
    const { code, name, standing } = listed;
    if (standing?.status !== "away")
      return isOffline && isStillIn(listed) && games.length === 0 ? ofTournament(listed, OFFLINE.round) : [];
    const away = ofTournament(listed, { title: "Away", text: `You are marked as away in ${name}` });
    return { ...away, label: "I am back", accept: () => tournaments.join(code) };
  });
  const ends = missed.map((game) =>
    ofGame(
      { ...game, wants: null },
      { title: "Game over", text: `Your game against ${game.opponent} has ended` },
    ),
  );
  return [...games, ...rounds, ...ends];
}
