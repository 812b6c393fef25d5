import {
  describeCells,
  didYouMean,
  listOf,
  looksLikeCell,
  type Phase,
  parseSquare,
  quote,
  type View,
} from "@gridplay/core";
import { type Game, type Host, HostError, unwrapOrRefuse } from "@gridplay/host";
import { badCommand, parseArguments, splitLine } from "./arguments.ts";
import { shoot } from "./battleship/commands.ts";
import type { Command, Reply } from "./command.ts";
import { GAME_TITLES } from "./describe.ts";
import { MAX_LINE_LENGTH, overlong } from "./limit.ts";
import { parseTurn } from "./myscrabble/player-move.ts";
import { runMove } from "./reply.ts";
import { commandsNow, commandsOf, findCommand, wordsOf } from "./table.ts";

const STAGES: Record<Phase, string> = {
  waiting: "Your friend has not joined yet",
  setup: "The battle has not begun",
  playing: "The game is under way",
  ended: "The game is over",
};

/** One letter, with or without a square. */
const LETTER_MOVE = /^[\s\d,]*\p{L}[\s\d,]*$/u;

function possibilities(view: View): string {
  const names = commandsNow(view).flatMap(({ name, phases }) => (phases ? [name] : []));
  const letter = view.game === "myscrabble" && view.phase === "playing" ? ["a letter"] : [];
  return `Now you can type ${listOf([...letter, ...names, "help", "exit"], "or")}.`;
}

/** In a battle, any line that makes no sense was most likely meant as a shot. */
function advice(view: View): string {
  if (view.game !== "battleship" || view.phase !== "playing") return possibilities(view);
  return `${describeCells(view.settings)} Type help for the commands.`;
}

function notUnderstood(line: string, view: View): HostError {
  const [word] = splitLine(line);
  if (word === "") return badCommand(advice(view));
  const guess =
    didYouMean(word, wordsOf(commandsNow(view))) || didYouMean(word, wordsOf(commandsOf(view.game)));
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
  if (!commandsNow(view).includes(command)) throw wrongPhase(command.name, view);
}

/**
 * Runs one whole line, such as `shoot a1` or `b 47`. Whatever is wrong with it is thrown as a `HostError`
 * that says what to type, and changes nothing. With a `version`, a game that has moved on refuses a move.
 */
export async function runCommand(host: Host, game: Game, line: string, version?: number): Promise<Reply> {
  const { view } = game;
  if (overlong(line)) throw badCommand(`A line has at most ${MAX_LINE_LENGTH} characters. ${advice(view)}`);
  const isShot = view.game === "battleship" && looksLikeCell(line);
  const found = isShot ? { command: shoot, rest: line } : findCommand(line);
  if (found !== undefined) {
    requireAllowed(found.command, view);
    return found.command.run({ host, game, version, typed: parseArguments(found.command, found.rest) });
  }
  if (view.game === "battleship") throw notUnderstood(line, view);
  if (view.phase !== "playing")
    throw LETTER_MOVE.test(line) ? wrongPhase("placing a letter", view) : notUnderstood(line, view);
  const { letter, square } = unwrapOrRefuse(parseTurn(line, view));
  if (square === undefined) throw badCommand(`Give the square after the letter, such as ${letter} 47.`);
  return runMove(host, game, { type: "place", letter, ...unwrapOrRefuse(parseSquare(square)) }, version);
}
