import { didYouMean, foldWidth, layoutAdvice, listOf, type Phase, quote, type View } from "@gridplay/core";
import { type Game, type Host, HostError } from "@gridplay/protocol";
import { textOf } from "../games.ts";
import { GAME_TITLES } from "../wordings.ts";
import { badCommand, MAX_LINE_LENGTH, overlong, parseArguments, splitLine } from "./arguments.ts";
import type { Command, Question, Reply } from "./command.ts";
import { runMove } from "./reply.ts";
import { commandsNow, commandsOf, findCommand, wordsOf } from "./table.ts";

const STAGES: Record<Phase, string> = {
  waiting: "Your friend has not joined yet",
  setup: "The battle has not begun",
  playing: "The game is under way",
  ended: "The game is over",
};

function possibilities(view: View): string {
  const names = commandsNow(view).flatMap(({ name, phases }) => (phases ? [name] : []));
  const { offer } = textOf(view.game).bareMove;
  const bare = offer !== undefined && view.phase === "playing" ? [offer] : [];
  return `Now you can type ${listOf([...bare, ...names, "help", "exit"], "or")}.`;
}

function advice(view: View): string {
  return (view.phase === "playing" && textOf(view.game).bareMove.advice?.(view)) || possibilities(view);
}

function notUnderstood(line: string, view: View): HostError {
  const [word] = splitLine(foldWidth(line));
  if (word === "") return badCommand(advice(view));
  const guess =
    didYouMean(word, wordsOf(commandsNow(view))) ||
    didYouMean(word, wordsOf(commandsOf(view.game))) ||
    layoutAdvice(line);
  return badCommand(`${quote(word)} is not a command.${guess} ${advice(view)}`);
}

function wrongPhase(what: string, view: View): HostError {
  return new HostError(
    "wrong-phase",
    `${STAGES[view.phase]}, so ${what} does not work. ${possibilities(view)}`,
  );
}

function requireAllowed(command: Command, view: View): void {
  if (command.game !== undefined && command.game !== view.game) {
    throw new HostError(
      "wrong-game",
      `${command.name} is a ${GAME_TITLES[command.game]} command. ${possibilities(view)}`,
    );
  }
  if (command.phases?.includes(view.phase) === false) throw wrongPhase(command.name, view);
}

/**
 * Runs one whole line, such as `shoot a1` or `b 47`. Whatever is wrong with it is thrown as a `HostError`
 * that says what to type, and changes nothing. With a `version`, a game that has moved on refuses a move.
 * `paused` is as for `Host.move`.
 */
export async function runCommand(
  host: Host,
  game: Game,
  line: string,
  version?: number,
  paused?: number,
): Promise<Reply> {
  const { view } = game;
  if (overlong(line)) throw badCommand(`A line has at most ${MAX_LINE_LENGTH} characters. ${advice(view)}`);
  const found = findCommand(line, commandsOf(view.game)) ?? findCommand(line);
  if (found !== undefined) {
    requireAllowed(found.command, view);
    const typed = parseArguments(found.command, found.rest);
    return found.command.run({ host, game, version, paused, typed });
  }
  const { bareMove } = textOf(view.game);
  if (view.phase !== "playing")
    throw bareMove.matches(foldWidth(line)) ? wrongPhase(bareMove.name, view) : notUnderstood(line, view);
  const move = bareMove.parse(foldWidth(line), view, wordsOf(commandsOf(view.game)));
  if (move === undefined) throw notUnderstood(line, view);
  return runMove(host, game, move, version, paused);
}

/**
 * Runs a line from a person, who may give a turn in several. While the turn is not whole, this gives the next
 * question, which is to come back as `open` with their next line.
 */
export async function runAnswer(
  host: Host,
  game: Game,
  line: string,
  open: Question | undefined,
  paused?: number,
): Promise<Reply | Question> {
  const { view, version } = game;
  const { answer } = textOf(view.game).bareMove;
  if (answer === undefined || view.phase !== "playing" || overlong(line) || findCommand(line))
    return runCommand(host, game, line, version, paused);
  const next = answer(line, view, wordsOf(commandsOf(view.game)), open);
  return "prompt" in next ? next : runMove(host, game, next, version, paused);
}
