import {
  describeResult,
  gamesOfRound,
  ownStanding,
  type TournamentSession,
  WARNINGS,
  whyNoStart,
} from "@gridplay/client";
import { counted, levelsOf, printable, SEATS } from "@gridplay/core";
import { HostError, type Spectator, type Tournament, tournamentLink } from "@gridplay/protocol";
import { describeLink, type SharedLink } from "../links.ts";
import { writeNewFile } from "../new-file.ts";
import { type OpenWatch, openWatch } from "../watching.ts";

/** What is left for a front end to do once a command is done. */
export type ActionResult =
  { readonly note: string } | { readonly link: SharedLink } | { readonly watch: OpenWatch } | undefined;

/** A command that is ready to be done. It keeps to the game or the player that it was made for, whatever happens next. */
export interface Action {
  /** What to ask first, if it cannot be taken back. */
  readonly question?: string | undefined;
  run(): Promise<ActionResult>;
}

/** One of the things that a command can be done to. */
export interface ActionChoice extends Action {
  /** What is typed for it, after the command's word. */
  readonly argument: string;
  readonly label: string;
}

/** Something that can be done in a tournament: a button on the screen, and a command anywhere. */
export type TournamentCommand = {
  readonly word: string;
  /** What is typed after the word. */
  readonly parameters?: string;
  readonly label: string;
  readonly summary: string;
  /** Who can do it and when, to follow "is for". */
  readonly audience: string;
  isOffered(tournament: Tournament): boolean;
} & (
  | { choices(session: TournamentSession, spectator: Spectator): ActionChoice[] }
  | { action(session: TournamentSession, argument: string): Action }
);

const isOrganiser = ({ you, phase }: Tournament): boolean => you?.organiser === true && phase !== "ended";
const isPlayer = (tournament: Tournament): boolean =>
  ownStanding(tournament)?.status === "in" && tournament.phase !== "ended";

function change(
  session: TournamentSession,
  ask: Parameters<TournamentSession["request"]>[0],
  question?: string,
): Action {
  return { question, run: () => session.request(ask).then(() => undefined) };
}

function decisions(session: TournamentSession): ActionChoice[] {
  return gamesOfRound(session.tournament)
    .filter(({ status }) => status === "playing")
    .flatMap(({ round, board, names }) =>
      [...SEATS, null].map((winner) => {
        const result = describeResult({ round, board, names, winner, status: "drawn", watch: "" });
        return {
          argument: `${board} ${winner === null ? "draw" : names[winner]}`,
          label: `Board ${board}: ${result}`,
          ...change(
            session,
            (client, code) => client.decide(code, { round, board, winner }),
            `End the game on board ${board} with this result? ${result}.`,
          ),
        };
      }),
    );
}

/** The games of this round, and then those of the one before, which a new round would take away too soon. */
function gamesToWatch({ tournament }: TournamentSession, spectator: Spectator): ActionChoice[] {
  return [tournament.round, tournament.round - 1].flatMap((round, age) =>
    gamesOfRound({ ...tournament, round }).map((game) => ({
      argument: age === 0 ? `${game.board}` : `${round}.${game.board}`,
      label: `${age === 0 ? "Board" : `Round ${round}, board`} ${game.board}: ${describeResult(game)}`,
      run: async () => ({ watch: await openWatch(spectator, game.watch) }),
    })),
  );
}

async function saveStandings({ client, tournament }: TournamentSession, file: string): Promise<ActionResult> {
  const name = file || `gridplay-${tournament.code}-round-${tournament.round}.csv`;
  const path = await writeNewFile(name, await client.csv(tournament.code), "csv FILE");
  return { note: `Saved the standings as ${printable(path)}` };
}

/** Every command, with the one that is most likely wanted first. */
export const TOURNAMENT_COMMANDS: readonly TournamentCommand[] = [
  {
    word: "start",
    label: "Start",
    summary: "begin the first round",
    audience: "the organiser, before the start",
    isOffered: (tournament) => isOrganiser(tournament) && tournament.phase === "waiting",
    action(session) {
      const refusal = whyNoStart(session.tournament);
      if (refusal !== undefined) throw new HostError("wrong-phase", refusal);
      const players = counted(session.tournament.standings.length, "player");
      return change(
        session,
        (client, code) => client.start(code),
        `Start with ${players}? Nobody can join afterwards.`,
      );
    },
  },
  {
    word: "watch",
    parameters: "BOARD",
    label: "Watch",
    summary: "watch or review a game",
    audience: "a tournament that has begun",
    isOffered: ({ round }) => round > 0,
    choices: gamesToWatch,
  },
  {
    word: "add",
    parameters: "LEVEL",
    label: "Add computer",
    summary: "add the computer as a player",
    audience: "the organiser, before the start",
    isOffered: (tournament) => isOrganiser(tournament) && tournament.phase === "waiting",
    choices: (session) =>
      levelsOf(session.tournament.settings.game).map((level) => ({
        argument: level,
        label: level,
        ...change(session, (client, code) => client.addComputer(code, level)),
      })),
  },
  {
    word: "join",
    parameters: "NAME",
    label: "Join",
    summary: "play in it",
    audience: "someone who has not joined, before the start",
    isOffered: ({ phase, you }) => phase === "waiting" && !you?.name,
    action(session, name) {
      if (name === "")
        throw new HostError("bad-command", "Give the name under which you play, such as: join Ann");
      return change(session, (client, code) => client.join(code, name));
    },
  },
  {
    word: "link",
    label: "Link",
    summary: "show the link to share",
    audience: "anyone",
    isOffered: () => true,
    action: ({ client, tournament }) => ({
      run: async () => ({ link: describeLink("tournament", tournamentLink(client.server, tournament)) }),
    }),
  },
  {
    word: "csv",
    parameters: "[FILE]",
    label: "CSV",
    summary: "save the standings as a file",
    audience: "a tournament that has begun",
    isOffered: ({ round }) => round > 0,
    action: (session, file) => ({ run: () => saveStandings(session, file) }),
  },
  {
    word: "decide",
    parameters: "BOARD NAME|draw",
    label: "Decide",
    summary: "give a stuck game its result",
    audience: "the organiser, during a round",
    isOffered: (tournament) => isOrganiser(tournament) && tournament.phase === "playing",
    choices: decisions,
  },
  {
    word: "remove",
    parameters: "NAME",
    label: "Remove",
    summary: "take a player out",
    audience: "the organiser, while there are players",
    isOffered: (tournament) => isOrganiser(tournament) && tournament.standings.length > 0,
    choices: (session) =>
      session.tournament.standings
        .filter(({ status }) => status === "in")
        .map(({ name }) => ({
          argument: name,
          label: name,
          ...change(
            session,
            (client, code) => client.removePlayer(code, name),
            session.tournament.phase === "waiting" ? undefined : WARNINGS.remove(name),
          ),
        })),
  },
  {
    word: "handover",
    label: "Handover",
    summary: "move to another device",
    audience: "the players and the organiser, until the end",
    isOffered: (tournament) => isPlayer(tournament) || isOrganiser(tournament),
    action: ({ client, tournament }) => ({
      async run() {
        const code = await client.handover(tournament.code);
        return { link: describeLink("handover", tournamentLink(client.server, tournament, code)) };
      },
    }),
  },
  {
    word: "leave",
    label: "Leave",
    summary: "stop playing in it",
    audience: "the players, until the end",
    isOffered: isPlayer,
    action: (session) =>
      change(
        session,
        (client, code) => client.leave(code),
        session.tournament.phase === "waiting" ? undefined : WARNINGS.leave,
      ),
  },
  {
    word: "end",
    label: "End",
    summary: "end it now, for everyone",
    audience: "the organiser, until the end",
    isOffered: isOrganiser,
    action: (session) => change(session, (client, code) => client.end(code), WARNINGS.end),
  },
];
