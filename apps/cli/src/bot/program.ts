import { counted, printable, type View } from "@gridplay/core";
import { type BotCommand, type ProcessGroup, startGroup } from "./process-group.ts";

/** How much of an answer a fault quotes. */
const LONGEST_ANSWER = 200;
/** The longest move, a whole fleet with its tags, is far shorter. */
const MOST_OUTPUT = 64 * 1024;
/** The least time for a first answer, which includes the program's start. */
const STARTING_SECONDS = 5;
/** How long a program has to leave by itself once its input has ended. */
const LEAVING_MS = 1000;
/** A shell's statuses for a command that it cannot run, and cannot find. */
const SHELL_FAILURES = [126, 127];

/** Advice for a program that mixes other text with its moves. */
export const USE_STDERR = "Print only the move on standard output, and all else on standard error.";

/** The ways in which a bot can fail to move. */
export type FaultKind =
  "cannot-start" | "crash" | "timeout" | "unflushed" | "flood" | "not-a-move" | "illegal";

/** A bot has failed to move. The message tells its author what to change. */
export class BotFault extends Error {
  readonly kind: FaultKind;
  /** The start of what it printed, if anything. */
  readonly answer: string | null;

  constructor(kind: FaultKind, message: string, output = "") {
    super(message);
    const text = output.trim();
    this.kind = kind;
    this.answer = text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}...` : text || null;
  }

  /** Whether another try is sure to go the same way, for a bot that has not moved yet. */
  get isLasting(): boolean {
    return this.kind === "cannot-start" || this.kind === "unflushed";
  }
}

/** The view as the bot got it, so that its author can feed it in again; then its answer, and what is wrong. */
export function formatFault(view: View, { answer, message }: Pick<BotFault, "answer" | "message">): string {
  const shown = answer?.replace(/\r?\n/g, "\\n") ?? "(none)";
  const lines = [`  View     ${JSON.stringify(view)}`, `  Answer   ${shown}`, `  Refusal  ${message}`];
  return lines.map(printable).join("\n");
}

function cannotStart(reason: string): BotFault {
  const advice = "Give the command as you would type it here, such as python3 bot.py.";
  return new BotFault("cannot-start", `It could not be started: ${reason}. ${advice}`);
}

function spawnFault({ code, path }: NodeJS.ErrnoException): BotFault {
  if (code === "ENOENT") return cannotStart(`there is no program "${path}"`);
  return cannotStart(code === "EACCES" ? `"${path}" is not executable` : `the system says ${code}`);
}

function exitFault(status: number | null, signal: string | null, output: string): BotFault {
  if (status !== null && SHELL_FAILURES.includes(status))
    return cannotStart("the shell cannot find it or cannot run it");
  const message =
    status === 0
      ? "It ended without an answer. It must keep reading views, one to a line, until its input ends."
      : `It crashed with ${signal ?? `status ${status}`}. Whatever it wrote on standard error is above.`;
  return new BotFault("crash", message, output);
}

/** One run of a program that answers each line with a line. After a fault it is of no more use. */
export class Program {
  hasAnswered = false;
  readonly #group: ProcessGroup;
  /** What it has printed since its last answer. */
  #output = "";
  #fault: BotFault | undefined;
  #hasEnded = false;
  #onChange = (): void => {};

  constructor(command: BotCommand, env: NodeJS.ProcessEnv) {
    try {
      this.#group = startGroup(command, env);
    } catch (error) {
      // Node throws some failures to start, and tells of the others by an event.
      throw spawnFault(error as NodeJS.ErrnoException);
    }
    const { leader } = this.#group;
    // Writing fails only once it has ended, and `close` tells of that.
    leader.stdin.on("error", () => {});
    leader.stdout.setEncoding("utf8").on("data", (text: string) => this.#read(text));
    leader.on("error", (error) => this.#end(spawnFault(error)));
    leader.on("close", (status, signal) => this.#end(exitFault(status, signal, this.#output)));
  }

  /** Sends a line, and gives what it prints up to the end of a line. Anything else is a {@link BotFault}. */
  async ask(line: string, moveTime: number): Promise<string> {
    const seconds = this.hasAnswered ? moveTime : Math.max(moveTime, STARTING_SECONDS);
    if (this.#fault === undefined && this.#output.trim() !== "")
      throw new BotFault("not-a-move", `It printed something unasked. ${USE_STDERR}`, this.#output);
    this.#group.leader.stdin.write(`${line}\n`);
    await this.#until(() => this.#hasLine() || this.#fault !== undefined, seconds * 1000);
    if (this.#fault?.kind === "flood" || !this.#hasLine())
      throw this.#fault ?? (await this.#whyLate(seconds));
    const answer = this.#output;
    this.#output = "";
    this.hasAnswered = true;
    return answer;
  }

  /** Its fault, if it fails within this time without being asked anything. */
  async faultWithin(milliseconds: number): Promise<BotFault | undefined> {
    await this.#until(() => this.#fault !== undefined, milliseconds);
    return this.#fault;
  }

  /** Ends its input, gives it a moment to finish, and kills what is left. */
  async stop(): Promise<void> {
    this.#group.leader.stdin.end();
    await this.#until(() => this.#hasEnded, LEAVING_MS);
    this.kill();
  }

  kill(): void {
    this.#group.kill();
    this.#group.leader.stdin.destroy();
    this.#group.leader.stdout.destroy();
  }

  #hasLine(): boolean {
    return this.#output.trimStart().includes("\n");
  }

  #read(text: string): void {
    this.#output += text;
    if (this.#output.length > MOST_OUTPUT) {
      const message = `It flooded its output with over ${MOST_OUTPUT / 1024} KB. ${USE_STDERR}`;
      this.#fault ??= new BotFault("flood", message, this.#output);
      this.kill();
    }
    this.#onChange();
  }

  #end(fault: BotFault): void {
    this.#fault ??= fault;
    this.#hasEnded = true;
    this.#onChange();
  }

  async #whyLate(seconds: number): Promise<BotFault> {
    const late = `It gave no answer within ${counted(seconds, "second")}`;
    if (this.#output.trim() !== "")
      return new BotFault("unflushed", `${late}: a move must end with a line break.`, this.#output);
    // An answer that is stuck in a buffer comes out when the input ends.
    if (!this.hasAnswered) await this.stop();
    if (this.#hasLine()) {
      const advice =
        "Read one line at a time, and flush each answer: in Python, print(..., flush=True). If it is only slow to start, raise --move-time.";
      return new BotFault("unflushed", `${late}, but did once its input ended. ${advice}`, this.#output);
    }
    const advice =
      "Check that it prints and flushes a move for every view. If it needs longer, raise --move-time.";
    return new BotFault("timeout", `${late}. ${advice}`);
  }

  #until(isDone: () => boolean, milliseconds: number): Promise<void> {
    if (isDone()) return Promise.resolve();
    return new Promise((resolve) => {
      // Timers run before input is read, so an answer that came while we were busy or suspended gets its turn first.
      const timer = setTimeout(() => setImmediate(resolve), milliseconds);
      this.#onChange = () => {
        if (!isDone()) return;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
