/* A tournament's actions as commands: the words that are typed for them, which are also buttons on the screen. */

import {
  type Action,
  describeResult,
  gamesOfRound,
  type SharedLink,
  type TournamentSession,
  tournamentActions,
} from "@gridplay/client";
import { didYouMean, foldCase, foldWidth, listOf, printable, quote } from "@gridplay/core";
import { HostError, type Standing, type Tournament, type TournamentGame } from "@gridplay/protocol";
import { openWatch, type ToTournament, type ToWatch } from "../destinations.ts";
import { writeNewFile } from "../files.ts";
import { splitCommand } from "../messages.ts";

const MOST_EXAMPLES = 6;
/** The tournament's commands that also work in one of its games. The others mean something there already. */
const IN_A_GAME = ["standings", "handover", "leave", "decide", "pause", "resume", "end", "csv", "link"];

/** How each command is typed and explained, with the one that is most likely wanted first. */
const COMMANDS = [
  ["start", "Start", "begin the first round", "the organiser, before the start"],
  ["back", "I am back", "play again, from the next round", "a player who is away or has left"],
  ["resume", "Resume", "end the pause", "the organiser, during a pause"],
  ["watch BOARD", "Watch", "watch or review a game", "a tournament that has begun"],
  ["add LEVEL", "Add computer", "add the computer as a player", "the organiser, before the start"],
  ["join NAME", "Join", "play in it", "someone who has not joined, until it is too late"],
  ["link", "Link", "show the link to share", "anyone"],
  ["csv [FILE]", "CSV", "save the standings as a file", "a tournament that has begun"],
  [
    "decide BOARD NAME|draw",
    "Decide",
    "give a stuck game its result, or correct that",
    "the organiser, during a round",
  ],
  ["pause", "Pause", "hold the next round back", "the organiser, before the last round"],
  ["rename NAME NEW", "Rename", "give a player another name", "the organiser, while there are players"],
  ["remove NAME", "Remove", "take a player out", "the organiser, while there are players"],
  ["allow NAME", "Allow", "let a removed player join again", "the organiser, after removing someone"],
  ["handover", "Handover", "move to another device", "the players and the organiser, until the end"],
  ["leave", "Leave", "stop playing in it", "the players, until the end"],
  ["end", "End", "end it now, for everyone", "the organiser, until the end"],
  ["delete", "Delete", "delete it, with its names and links", "the organiser"],
] as const satisfies readonly (readonly [usage: string, label: string, summary: string, audience: string])[];

/** The note after which nothing is left to show. */
export const DELETED = "The tournament is deleted.";

/** What is left to show once a command is done: a note, a link, a game to watch, or nothing. */
export type Outcome = string | SharedLink | ToWatch | undefined;

/** A command that is ready to be done. */
export type Task = Omit<Action<Outcome>, "label">;

/** A command that has still to be given a name. */
interface Naming {
  withName(name: string): Task;
}

/** One of the things that a command can be done to, with what is typed for it after the command's word. */
export type Choice = (Task | Naming) & { readonly argument: string; readonly label: string };

/** What a command does: one thing, one of several, or something with what is typed after its word. */
type Offer = Task | Choice[] | ((argument: string) => Task);

/** A command that can be done just now. */
export interface Command {
  readonly word: string;
  readonly usage: string;
  readonly label: string;
  readonly summary: string;
  readonly offer: Offer;
}

/** How a game is typed and called. One of an earlier round has that round's number before its own. */
function boardOf(
  tournament: Tournament,
  { round, board }: TournamentGame,
): { argument: string; label: string } {
  return round === tournament.round
    ? { argument: `${board}`, label: `Board ${board}` }
    : { argument: `${round}.${board}`, label: `Round ${round}, board ${board}` };
}

/** The games of this round, and then those of the one before, which a new round would take away too soon. */
function gamesToWatch({ tournament }: TournamentSession, { spectator, place }: ToTournament): Choice[] {
  return [tournament.round, tournament.round - 1].flatMap((round) =>
    gamesOfRound({ ...tournament, round }).map((game) => ({
      argument: boardOf(tournament, game).argument,
      label: `${boardOf(tournament, game).label}: ${describeResult(game)}`,
      run: () => openWatch(spectator, place.host, game.watch),
    })),
  );
}

async function saveStandings({ client, tournament }: TournamentSession, file: string): Promise<string> {
  const name = file || `gridplay-${tournament.code}-round-${tournament.round}.csv`;
  const path = await writeNewFile(name, await client.csv(tournament.code), "csv FILE");
  return `Saved the standings as ${printable(path)}`;
}

/** By word. A command that is not offered has undefined, or no choices. */
function offersOf(session: TournamentSession, to: ToTournament): Record<string, Offer | undefined> {
  const { tournament } = session;
  const { deletion, ...actions } = tournamentActions(session);
  const { start, join, comeBack, pause, resume, decide, rename, remove, handover, leave, end } = actions;
  const ofPlayers = (offer: (player: Standing) => Task | Naming | undefined): Choice[] =>
    tournament.standings.flatMap((player) => {
      const offered = offer(player);
      return offered ? { ...offered, argument: player.name, label: player.name } : [];
    });
  return {
    ...{ start, back: comeBack, pause, resume, handover, leave, end },
    watch: gamesToWatch(session, to),
    add: actions.addComputer.map((action) => ({ ...action, argument: action.label })),
    join: join && ((name) => ({ run: () => join(name) })),
    link: { run: async () => session.link },
    csv: tournament.round > 0 ? (file) => ({ run: () => saveStandings(session, file) }) : undefined,
    decide: tournament.games
      .toSorted((a, b) => b.round - a.round)
      .flatMap((game) =>
        decide(game).map((ruling) => ({
          ...ruling,
          argument: `${boardOf(tournament, game).argument} ${ruling.winner ?? "draw"}`,
          label: `${boardOf(tournament, game).label}: ${ruling.result}${game.decided ? ", as a correction" : ""}`,
        })),
      ),
    rename: ofPlayers((player) => {
      const renaming = rename(player);
      return renaming && { withName: (name) => ({ run: () => renaming(name) }) };
    }),
    remove: ofPlayers(remove),
    allow: actions.allow.map((action) => ({ ...action, argument: action.name, label: action.name })),
    delete: deletion && { ...deletion, run: () => deletion.run().then(() => DELETED) },
  };
}

function choose({ word, usage }: Command, choices: readonly Choice[], argument: string): Task {
  const simplify = (text: string): string => foldCase(text.normalize()).replace(/\s+/g, " ");
  // As typed first, since two players' names can differ only in width.
  const find = (typed: string): Choice | undefined =>
    choices.find((each) => simplify(each.argument) === simplify(typed)) ??
    choices.find((each) => simplify(foldWidth(each.argument)) === simplify(foldWidth(typed)));
  // A name can have spaces, so the longest that fits is meant, and a new name follows it.
  const words = argument.split(/\s+/);
  for (let count = words.length; count > 0; count--) {
    const [choice, name] = [find(words.slice(0, count).join(" ")), words.slice(count).join(" ")];
    if (choice && "withName" in choice && name !== "") return choice.withName(name);
    if (choice && "run" in choice && name === "") return choice;
    if (choice && name === "") break;
  }
  const examples = choices
    .slice(0, MOST_EXAMPLES)
    .map((each) => `${word} ${each.argument}${"withName" in each ? " Alex" : ""}`);
  const advice = `Type ${usage}, such as ${listOf(examples, "or")}.`;
  throw new HostError("bad-command", `${argument && `Cannot ${word} ${quote(argument)}. `}${advice}`);
}

/** The task for what was typed after a command's word. It throws if there is none. */
export function taskFor(command: Command, argument: string): Task {
  const { word, summary, offer } = command;
  if (word === "join" && argument === "")
    throw new HostError("bad-command", "Give the name under which you play, such as: join Ann");
  if (typeof offer === "function") return offer(argument);
  if (Array.isArray(offer)) return choose(command, offer, argument);
  if (argument !== "") throw new HostError("bad-command", `Type ${word} by itself, to ${summary}.`);
  if (offer.refusal !== undefined) throw new HostError("wrong-phase", offer.refusal);
  return offer;
}

/** The commands that this user can give as the tournament stands. */
export function commandsNow(session: TournamentSession, to: ToTournament): Command[] {
  const offers = offersOf(session, to);
  return COMMANDS.flatMap(([usage, label, summary]) => {
    const { word } = splitCommand(usage);
    const offer = offers[word];
    if (offer === undefined || (Array.isArray(offer) && offer.length === 0)) return [];
    return { word, usage, label, summary, offer };
  });
}

/** The one of these commands that has a word. `others` are the front end's own, for the refusal to list. */
export function commandNamed(offered: readonly Command[], word: string, others: readonly string[]): Command {
  const command = offered.find((each) => each.word === word);
  if (command !== undefined) return command;
  const audience = COMMANDS.find(([usage]) => splitCommand(usage).word === word)?.[3];
  const cause = audience
    ? `${word} is for ${audience}.`
    : `${quote(word)} is not a command here.${didYouMean(word, [...offered.map((each) => each.word), ...others])}`;
  const usages = [...offered.map(({ usage }) => usage), ...others];
  throw new HostError("bad-command", `${cause} You can type ${listOf(usages, "or")}.`);
}

/** Whether a line that is typed in one of a tournament's games is for the tournament. */
export function isForTournament(line: string): boolean {
  return IN_A_GAME.includes(splitCommand(line).word);
}
