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
import { HostError } from "@gridplay/protocol";
import { openWatch, type ToTournament, type ToWatch } from "../destinations.ts";
import { writeNewFile } from "../files.ts";
import { splitCommand } from "../messages.ts";

const MOST_EXAMPLES = 6;
/** The tournament's commands that also work in one of its games. The others mean something there already. */
const IN_A_GAME = ["standings", "handover", "leave", "decide", "end", "csv", "link"];
/** These would take the player to a game that is not the tournament's, while their clock runs. */
const OTHER_GAMES = ["rematch", "init", "daily"];

/** How each command is typed and explained, with the one that is most likely wanted first. */
const COMMANDS = [
  ["start", "Start", "begin the first round", "the organiser, before the start"],
  ["watch BOARD", "Watch", "watch or review a game", "a tournament that has begun"],
  ["add LEVEL", "Add computer", "add the computer as a player", "the organiser, before the start"],
  ["join NAME", "Join", "play in it", "someone who has not joined, before the start"],
  ["link", "Link", "show the link to share", "anyone"],
  ["csv [FILE]", "CSV", "save the standings as a file", "a tournament that has begun"],
  ["decide BOARD NAME|draw", "Decide", "give a stuck game its result", "the organiser, during a round"],
  ["remove NAME", "Remove", "take a player out", "the organiser, while there are players"],
  ["handover", "Handover", "move to another device", "the players and the organiser, until the end"],
  ["leave", "Leave", "stop playing in it", "the players, until the end"],
  ["end", "End", "end it now, for everyone", "the organiser, until the end"],
] as const satisfies readonly (readonly [usage: string, label: string, summary: string, audience: string])[];

/** What is left to show once a command is done: a note, a link, a game to watch, or nothing. */
export type Outcome = string | SharedLink | ToWatch | undefined;

/** A command that is ready to be done. */
export type Task = Omit<Action<Outcome>, "label">;

/** One of the things that a command can be done to, with what is typed for it after the command's word. */
type Choice = Task & { readonly argument: string; readonly label: string };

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

/** What a game needs to know of the tournament that it is part of. */
export interface TournamentRound {
  /** Such as `Round 2 of 4, against Bo`. */
  readonly title: string;
  /** Takes a line for which {@link isForTournament} holds. */
  obey(line: string): unknown;
}

/** The games of this round, and then those of the one before, which a new round would take away too soon. */
function gamesToWatch({ tournament }: TournamentSession, { spectator, place }: ToTournament): Choice[] {
  return [tournament.round, tournament.round - 1].flatMap((round, age) =>
    gamesOfRound({ ...tournament, round }).map((game) => ({
      argument: age === 0 ? `${game.board}` : `${round}.${game.board}`,
      label: `${age === 0 ? "Board" : `Round ${round}, board`} ${game.board}: ${describeResult(game)}`,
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
  const { start, addComputer, join, decide, remove, handover, leave, end } = tournamentActions(session);
  return {
    start,
    watch: gamesToWatch(session, to),
    add: addComputer.map((action) => ({ ...action, argument: action.label })),
    join: join && ((name) => ({ run: () => join(name) })),
    link: { run: async () => session.link },
    csv: tournament.round > 0 ? (file) => ({ run: () => saveStandings(session, file) }) : undefined,
    decide: gamesOfRound(tournament).flatMap((game) =>
      decide(game).map((ruling) => ({
        ...ruling,
        argument: `${game.board} ${ruling.winner ?? "draw"}`,
        label: `Board ${game.board}: ${ruling.result}`,
      })),
    ),
    remove: tournament.standings.flatMap((player) => {
      const action = remove(player);
      return action ? { ...action, argument: player.name, label: player.name } : [];
    }),
    handover,
    leave,
    end,
  };
}

function choose({ word, usage }: Command, choices: readonly Choice[], argument: string): Task {
  const simplify = (text: string): string => foldCase(text.normalize()).replace(/\s+/g, " ");
  // As typed first, since two players' names can differ only in width.
  const choice =
    choices.find((each) => simplify(each.argument) === simplify(argument)) ??
    choices.find((each) => simplify(foldWidth(each.argument)) === simplify(foldWidth(argument)));
  if (choice !== undefined) return choice;
  const examples = choices.slice(0, MOST_EXAMPLES).map((each) => `${word} ${each.argument}`);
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

/** Whether a line that is typed in a game is for its tournament. One that would start another game is refused. */
export function isForTournament(line: string): boolean {
  const { word } = splitCommand(line);
  if (OTHER_GAMES.includes(word))
    throw new HostError(
      "bad-command",
      `There is no ${word} in a tournament: your next game comes by itself.`,
    );
  return IN_A_GAME.includes(word);
}
