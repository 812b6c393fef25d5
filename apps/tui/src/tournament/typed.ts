import { didYouMean, foldCase, listOf, quote } from "@gridplay/core";
import { HostError, type Spectator } from "@gridplay/host";
import type { Tournament, TournamentSession } from "@gridplay/tournament/client";
import { splitCommand } from "../messages.ts";
import { ACTS, type Act, type ActChoice, type Step } from "./acts.ts";

const MOST_EXAMPLES = 6;
/** The tournament's commands that also work in one of its games. The others mean something there already. */
const IN_A_GAME = ["standings", "handover", "leave", "decide", "end", "csv", "link"];
/** These would take the player to a game that is not the tournament's, while their clock runs. */
const OTHER_GAMES = ["rematch", "init", "daily"];

export function usageOf({ word, parameters }: Pick<Act, "word" | "parameters">): string {
  return parameters === undefined ? word : `${word} ${parameters}`;
}

export function actsNow(tournament: Tournament): Act[] {
  return ACTS.filter((act) => act.isOffered(tournament));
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

/** The act of a word, if it can be done now. `others` are the front end's own commands. */
export function actNamed(tournament: Tournament, word: string, others: readonly string[]): Act {
  const act = ACTS.find((each) => each.word === word);
  if (act?.isOffered(tournament)) return act;
  const offered = actsNow(tournament);
  const cause = act
    ? `${word} is for ${act.audience}.`
    : `${quote(word)} is not a command here.${didYouMean(word, [...offered.map((each) => each.word), ...others])}`;
  throw new HostError(
    "bad-command",
    `${cause} You can type ${listOf([...offered.map(usageOf), ...others], "or")}.`,
  );
}

function choose(act: Act, choices: readonly ActChoice[], argument: string): Step {
  const simplify = (text: string): string => foldCase(text.normalize()).replace(/\s+/g, " ");
  const choice = choices.find((each) => simplify(each.argument) === simplify(argument));
  if (choice !== undefined) return choice;
  const examples = choices.slice(0, MOST_EXAMPLES).map((each) => `${act.word} ${each.argument}`);
  const advice =
    choices.length > 0
      ? `Type ${usageOf(act)}, such as ${listOf(examples, "or")}.`
      : "There is none just now.";
  throw new HostError("bad-command", `${argument && `Cannot ${act.word} ${quote(argument)}. `}${advice}`);
}

/** An act with what was typed after its word. */
export function stepOf(act: Act, session: TournamentSession, spectator: Spectator, argument: string): Step {
  if ("choices" in act) return choose(act, act.choices(session, spectator), argument);
  if (act.parameters === undefined && argument !== "")
    throw new HostError("bad-command", `Type ${act.word} by itself, to ${act.summary}.`);
  return act.step(session, argument);
}
