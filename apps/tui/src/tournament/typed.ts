import type { TournamentSession } from "@gridplay/client";
import { didYouMean, foldCase, foldWidth, listOf, quote } from "@gridplay/core";
import type { Tournament } from "@gridplay/protocol";
import { HostError, type Spectator } from "@gridplay/protocol";
import { splitCommand } from "../messages.ts";
import { type Action, type ActionChoice, TOURNAMENT_COMMANDS, type TournamentCommand } from "./commands.ts";

const MOST_EXAMPLES = 6;
/** The tournament's commands that also work in one of its games. The others mean something there already. */
const IN_A_GAME = ["standings", "handover", "leave", "decide", "end", "csv", "link"];
/** These would take the player to a game that is not the tournament's, while their clock runs. */
const OTHER_GAMES = ["rematch", "init", "daily"];

export function usageOf({ word, parameters }: Pick<TournamentCommand, "word" | "parameters">): string {
  return parameters === undefined ? word : `${word} ${parameters}`;
}

export function commandsNow(tournament: Tournament): TournamentCommand[] {
  return TOURNAMENT_COMMANDS.filter((command) => command.isOffered(tournament));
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

/** The command of a word, if it can be done now. `others` are the front end's own commands. */
export function commandNamed(
  tournament: Tournament,
  word: string,
  others: readonly string[],
): TournamentCommand {
  const command = TOURNAMENT_COMMANDS.find((each) => each.word === word);
  if (command?.isOffered(tournament)) return command;
  const offered = commandsNow(tournament);
  const cause = command
    ? `${word} is for ${command.audience}.`
    : `${quote(word)} is not a command here.${didYouMean(word, [...offered.map((each) => each.word), ...others])}`;
  throw new HostError(
    "bad-command",
    `${cause} You can type ${listOf([...offered.map(usageOf), ...others], "or")}.`,
  );
}

function choose(command: TournamentCommand, choices: readonly ActionChoice[], argument: string): Action {
  const simplify = (text: string): string => foldCase(text.normalize()).replace(/\s+/g, " ");
  // As typed first, since two players' names can differ only in width.
  const choice =
    choices.find((each) => simplify(each.argument) === simplify(argument)) ??
    choices.find((each) => simplify(foldWidth(each.argument)) === simplify(foldWidth(argument)));
  if (choice !== undefined) return choice;
  const examples = choices.slice(0, MOST_EXAMPLES).map((each) => `${command.word} ${each.argument}`);
  const advice =
    choices.length > 0
      ? `Type ${usageOf(command)}, such as ${listOf(examples, "or")}.`
      : "There is none just now.";
  throw new HostError("bad-command", `${argument && `Cannot ${command.word} ${quote(argument)}. `}${advice}`);
}

/** A command with what was typed after its word. */
export function actionOf(
  command: TournamentCommand,
  session: TournamentSession,
  spectator: Spectator,
  argument: string,
): Action {
  if ("choices" in command) return choose(command, command.choices(session, spectator), argument);
  if (command.parameters === undefined && argument !== "")
    throw new HostError("bad-command", `Type ${command.word} by itself, to ${command.summary}.`);
  return command.action(session, argument);
}
