import { didYouMean, foldWidth, layoutAdvice, listOf, type Phase, quote, type View } from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import { textOf } from "../games.ts";
import { GAME_TITLES } from "../wordings.ts";
import { badCommand, MAX_LINE_LENGTH, overlong, parseArguments } from "./arguments.ts";
import type { Context, Question, Reply } from "./command.ts";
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
  const [word = ""] = foldWidth(line).trim().split(/\s+/);
  if (word === "") return badCommand(advice(view));
  const guess =
    didYouMean(word, wordsOf(commandsNow(view))) ||
    didYouMean(word, wordsOf(commandsOf(view.game))) ||
    layoutAdvice(line);
  return badCommand(`${quote(word)} is not a command.${guess} ${advice(view)}`);
}

function wrongPhase(what: string, view: View): HostError {
  const message = `${STAGES[view.phase]}, so ${what} does not work. ${possibilities(view)}`;
  return new HostError("wrong-phase", message);
}

/**
 * Runs one whole line, such as `shoot a1` or `b 47`. Whatever is wrong with it is thrown as a `HostError`
 * that says what to type, and changes nothing.
 */
export async function runCommand(context: Context, line: string): Promise<Reply> {
  const { view } = context.game;
  if (overlong(line)) throw badCommand(`A line has at most ${MAX_LINE_LENGTH} characters. ${advice(view)}`);
  const found = findCommand(line, commandsOf(view.game)) ?? findCommand(line);
  if (found !== undefined) {
    const { name, game = view.game, phases, run } = found.command;
    if (game !== view.game)
      throw new HostError("wrong-game", `${name} is a ${GAME_TITLES[game]} command. ${possibilities(view)}`);
    if (phases?.includes(view.phase) === false) throw wrongPhase(name, view);
    return run({ ...context, typed: parseArguments(found.command, found.rest) });
  }
  const { bareMove } = textOf(view.game);
  if (view.phase !== "playing")
    throw bareMove.matches(foldWidth(line)) ? wrongPhase(bareMove.name, view) : notUnderstood(line, view);
  const move = bareMove.parse(foldWidth(line), view, wordsOf(commandsOf(view.game)));
  if (move === undefined) throw notUnderstood(line, view);
  return runMove(context, move);
}

/**
 * Runs a line from a person, who may give a turn in several. While the turn is not whole, this gives the next
 * question, which is to come back as `open` with their next line.
 */
export async function runAnswer(context: Context, line: string, open?: Question): Promise<Reply | Question> {
  const { view } = context.game;
  const { answer } = textOf(view.game).bareMove;
  if (answer === undefined || view.phase !== "playing" || overlong(line) || findCommand(line))
    return runCommand(context, line);
  const next = answer(line, view, wordsOf(commandsOf(view.game)), open);
  return "prompt" in next ? next : runMove(context, next);
}
