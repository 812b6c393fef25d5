import {
  createRandom,
  type GameName,
  MAX_NAME_LENGTH,
  type Move,
  moveSchema,
  printable,
  type View,
} from "@gridplay/core";
import { check, messageOf } from "@gridplay/protocol";
import { attempt } from "../data-folder.ts";
import type { BotCommand } from "./process-group.ts";
import { BotFault, Program, USE_STDERR } from "./program.ts";

/** A set-up has no end of its own, so a bot could stay in it for ever. */
const MOST_SET_UP_MOVES = 100;
/** Time enough for an interpreter to find that its script is missing or does not parse. */
const START_CHECK_MS = 500;
/** Room for a number that tells two bots of one name apart. */
const LONGEST_NAME = MAX_NAME_LENGTH - 4;
const SCRIPT = /^[^\s=-][^\s=]*\.(?!exe$)[a-z]+$/i;

/** A move to show to an author whose answer was none. */
const EXAMPLES: Record<GameName, Move> = {
  battleship: { type: "shoot", at: "b7" },
  myscrabble: { type: "place", letter: "B", x: 4, y: 7 },
};

/** How to run a bot. */
interface BotOptions {
  readonly command: BotCommand;
  /** The seconds that it has for an answer. */
  readonly moveTime: number;
  /** What its `GRIDPLAY_SEED` is drawn from. */
  readonly seed: string;
  /** The path for its `GRIDPLAY_WORDS`, in a game that has words. */
  readonly wordFile?: string | undefined;
}

/** A bot's name from its command: that of its script, such as `bot.py`, or else of its program. */
export function nameOfCommand(command: BotCommand): string {
  const words = typeof command === "string" ? command.split(/[\s"']+/) : command;
  // Other players see the name, so it leaves out the folders.
  const files = words.map((word) => printable(word).split(/[/\\]/).at(-1)?.trim() ?? "");
  const name = files.find((file) => SCRIPT.test(file)) ?? files.find(Boolean);
  return [...(name ?? "Bot")].slice(0, LONGEST_NAME).join("");
}

/** A program may read its input in any encoding, as Python does on Windows, so other letters go as JSON's escapes. */
function asciiJson(view: View): string {
  return JSON.stringify(view).replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function whyNotJson(text: string, example: string): string {
  const lines = text.split("\n");
  if (/^[{[]\s*$/.test(lines[0] ?? ""))
    return "Its JSON takes several lines. Print it on one, with no indent: in jq, use -c.";
  if (lines.length > 1) return `It printed more than one line for one view. ${USE_STDERR}`;
  if (text.startsWith("{"))
    return `That is not JSON, which has double quotes, as in ${example}. Use json.dumps, JSON.stringify or the like.`;
  return `That is not a move, such as ${example}. ${USE_STDERR}`;
}

/** The move in what a program has printed for one view. Anything else is a {@link BotFault}. */
function parseAnswer(output: string, game: GameName): Move {
  const text = output.trim();
  // JSON over several lines may come in pieces, so it must be refused also when it comes whole.
  const json: unknown = text.includes("\n") ? undefined : attempt(() => JSON.parse(text));
  const example = JSON.stringify(EXAMPLES[game]);
  const notAMove = (message: string): BotFault => new BotFault("not-a-move", message, text);
  if (json === undefined) throw notAMove(whyNotJson(text, example));
  if (typeof json !== "object" || json === null || !("type" in json))
    throw notAMove(`A move is an object with a type, such as ${example}. ${USE_STDERR}`);
  try {
    return check(moveSchema, json, "The move");
  } catch (error) {
    throw notAMove(messageOf(error));
  }
}

/** A program that chooses moves. It starts when it is first needed, lives across games, and starts anew after a fault. */
export class Bot {
  /** Whether it has ever made a move of its own that was not refused. */
  hasMoved = false;
  #options: BotOptions;
  #program: Program | undefined;
  #isStopped = false;
  #starts = 0;
  #setUpMoves = 0;
  /** What it takes to refuse its last move. */
  #last = { answer: "", hadMoved: false };

  constructor(options: BotOptions) {
    this.#options = options;
  }

  /** Whether it is running, so that its next answer does not include its start. */
  get isWarm(): boolean {
    return this.#program?.hasAnswered ?? false;
  }

  /** Starts it ahead of its first move, and throws the fault of one that fails at once. */
  async start(): Promise<void> {
    const fault = await this.#running().faultWithin(START_CHECK_MS);
    if (fault !== undefined) throw fault;
  }

  /** Gives it another file of words. A program reads that as it starts, so it starts anew. */
  async useWords(wordFile: string | undefined): Promise<void> {
    if (wordFile === this.#options.wordFile) return;
    this.#options = { ...this.#options, wordFile };
    await this.#program?.stop();
    this.#program = undefined;
  }

  /** Asks for a move. An answer that is none is a {@link BotFault}. */
  async move(view: View): Promise<Move> {
    const { answer, move } = await this.#ask(view);
    // A bot that shoots during the set-up leaves its fleet to us.
    const skipsSetUp = view.phase === "setup" && (move.type === "shoot" || move.type === "salvo");
    const made: Move = skipsSetUp ? { type: "quickStart" } : move;
    this.#last = { answer, hadMoved: this.hasMoved };
    this.hasMoved ||= !skipsSetUp;
    this.#countSetUp(view, made);
    return made;
  }

  /** Tells it that the rules have refused its last move, and gives the fault. */
  refuse(reason: string): BotFault {
    this.hasMoved = this.#last.hadMoved;
    this.#setUpMoves = 0;
    return new BotFault("illegal", reason, this.#last.answer);
  }

  /** It is not started again, even if a game is still asking. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#program?.stop();
  }

  #running(): Program {
    if (this.#isStopped) throw new Error("The bot has been stopped.");
    const { command, seed, wordFile } = this.#options;
    this.#program ??= new Program(command, {
      // A number suits every language's generator. Each start gets a new seed, or a crash would repeat.
      GRIDPLAY_SEED: String(createRandom(seed, "bot", this.#starts++).below(2 ** 31)),
      GRIDPLAY_WORDS: wordFile,
    });
    return this.#program;
  }

  async #ask(view: View): Promise<{ answer: string; move: Move }> {
    const program = this.#running();
    try {
      const answer = await program.ask(asciiJson(view), this.#options.moveTime);
      return { answer, move: parseAnswer(answer, view.game) };
    } catch (fault) {
      // There is no telling any more which of its lines answers which view.
      program.kill();
      this.#program = undefined;
      this.#setUpMoves = 0;
      throw fault;
    }
  }

  #countSetUp({ phase }: View, { type }: Move): void {
    const staysInSetUp = phase === "setup" && !["begin", "quickStart", "resign"].includes(type);
    this.#setUpMoves = staysInSetUp ? this.#setUpMoves + 1 : 0;
    if (this.#setUpMoves <= MOST_SET_UP_MOVES) return;
    const advice = 'Once the view\'s own.ships holds the fleet, answer {"type":"begin"}.';
    throw this.refuse(`It is still in the set-up after ${MOST_SET_UP_MOVES} moves. ${advice}`);
  }
}
