/* A tournament's actions as commands: the words that are typed for them, which are also buttons on the screen. */

import {
  type Action,
  describeResult,
  describeTournament,
  gamesOfRound,
  type SharedLink,
  type TournamentSession,
  tournamentActions,
} from "@gridplay/client";
import { didYouMean, foldCase, foldWidth, listOf, printable, quote } from "@gridplay/core";
import { HostError, type Tournament, type TournamentGame } from "@gridplay/protocol";
import { type ToWatch, watchOn } from "../destinations.ts";
import { writeNewFile } from "../files.ts";
import { splitCommand } from "../messages.ts";
import type { Places } from "../places.ts";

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

/** One of the things that a command can do. */
export interface Choice extends Omit<Action, "run"> {
  /** What is typed for it after the command's word; nothing for a command that does only one thing. */
  readonly argument?: string;
  /** The form for the name that it needs. */
  readonly asks?: { readonly title: string; readonly label: string; readonly remark: string };
  /** `rest` is what was typed after the argument. */
  run(rest: string): Promise<Outcome>;
}

/** A command that can be done just now. */
export interface Command {
  readonly word: string;
  readonly usage: string;
  readonly label: string;
  readonly summary: string;
  readonly choices: readonly Choice[];
}

/** How a game is typed and called. One of an earlier round has that round's number before its own. */
function boardOf(
  tournament: Tournament,
  { round, board }: TournamentGame,
): Pick<Choice, "argument" | "label"> {
  return round === tournament.round
    ? { argument: `${board}`, label: `Board ${board}` }
    : { argument: `${round}.${board}`, label: `Round ${round}, board ${board}` };
}

/** The games of this round, and then those of the one before, which a new round would take away too soon. */
function gamesToWatch({ tournament, client }: TournamentSession, places: Places): Choice[] {
  return [tournament.round, tournament.round - 1].flatMap((round) =>
    gamesOfRound({ ...tournament, round }).map((game) => ({
      argument: boardOf(tournament, game).argument,
      label: `${boardOf(tournament, game).label}: ${describeResult(game)}`,
      run: () => watchOn(places, client.server, game.watch),
    })),
  );
}

async function saveStandings({ client, tournament }: TournamentSession, file: string): Promise<string> {
  const name = file || `gridplay-${tournament.code}-round-${tournament.round}.csv`;
  const path = await writeNewFile(name, await client.csv(tournament.code), "csv FILE");
  return `Saved the standings as ${printable(path)}`;
}

/** By word. A command that is not offered has no choices. */
function choicesOf(
  session: TournamentSession,
  places: Places,
): Record<string, Choice | Choice[] | undefined> {
  const { tournament } = session;
  const { deletion, ...actions } = tournamentActions(session);
  const { start, join, comeBack, pause, resume, decide, rename, remove, handover, leave, end } = actions;
  const welcome = `${describeTournament(tournament)}. Everyone sees this name. To watch only, press Esc.`;
  return {
    ...{ start, back: comeBack, pause, resume, handover, leave, end },
    watch: gamesToWatch(session, places),
    add: actions.addComputer.map((action) => ({ ...action, argument: action.label })),
    join: join && {
      label: "",
      run: join,
      asks: { title: `Join ${tournament.name}`, label: "Your name", remark: welcome },
    },
    link: { label: "", run: async () => session.link },
    csv: tournament.round > 0 ? { label: "", run: (file) => saveStandings(session, file) } : undefined,
    decide: tournament.games
      .toSorted((a, b) => b.round - a.round)
      .flatMap((game) =>
        decide(game).map((ruling) => ({
          ...ruling,
          argument: `${boardOf(tournament, game).argument} ${ruling.winner ?? "draw"}`,
          label: `${boardOf(tournament, game).label}: ${ruling.result}${game.decided ? ", as a correction" : ""}`,
        })),
      ),
    rename: tournament.standings.flatMap((player) => {
      const [run, { name }] = [rename(player), player];
      const asks = { title: `Rename ${name}`, label: "New name", remark: `In place of ${name}.` };
      return run ? { argument: name, label: name, run, asks } : [];
    }),
    remove: tournament.standings.flatMap((player) => {
      const removal = remove(player);
      return removal ? { ...removal, argument: player.name, label: player.name } : [];
    }),
    allow: actions.allow.map((action) => ({ ...action, argument: action.name, label: action.name })),
    delete: deletion && { ...deletion, run: () => deletion.run().then(() => DELETED) },
  };
}

/** The choice for what was typed after a command's word, ready to run. It throws if there is none. */
export function choose({ word, usage, summary, choices }: Command, typed: string): Choice {
  const simplify = (text = ""): string => foldCase(text.normalize()).replace(/\s+/g, " ");
  // As typed first, since two players' names can differ only in width.
  const find = (text: string): Choice | undefined =>
    choices.find(({ argument }) => simplify(argument) === simplify(text)) ??
    choices.find(({ argument = "" }) => simplify(foldWidth(argument)) === simplify(foldWidth(text)));
  // A name can have spaces, so the longest that fits is meant, and a new name follows it.
  const words = typed.match(/\S+\s*/g) ?? [];
  for (let count = words.length; count >= 0; count--) {
    const [choice, rest] = [find(words.slice(0, count).join("").trim()), words.slice(count).join("")];
    if (choice === undefined) continue;
    const isComplete = choice.asks ? rest !== "" : rest === "" || usage.endsWith("[FILE]");
    if (!isComplete) break;
    if (choice.refusal !== undefined) throw new HostError("wrong-phase", choice.refusal);
    return { ...choice, asks: undefined, run: () => choice.run(rest) };
  }
  if (usage === word) throw new HostError("bad-command", `Type ${word} by itself, to ${summary}.`);
  const examples = choices
    .slice(0, MOST_EXAMPLES)
    .map(({ argument, asks }) => [word, argument, asks && "Alex"].filter(Boolean).join(" "));
  const advice = `Type ${usage}, such as ${listOf(examples, "or")}.`;
  throw new HostError("bad-command", `${typed && `Cannot ${word} ${quote(typed)}. `}${advice}`);
}

/** The commands that this user can give as the tournament stands. */
export function commandsNow(session: TournamentSession, places: Places): Command[] {
  const offered = choicesOf(session, places);
  return COMMANDS.flatMap(([usage, label, summary]) => {
    const { word } = splitCommand(usage);
    const choices = [offered[word] ?? []].flat();
    return choices.length > 0 ? { word, usage, label, summary, choices } : [];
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
