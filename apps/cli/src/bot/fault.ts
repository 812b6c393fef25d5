import { printable, type View } from "@gridplay/core";

const LONGEST_ANSWER = 200;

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
  return [
    `  View     ${JSON.stringify(view)}`,
    `  Answer   ${answer?.replace(/\r?\n/g, "\\n") ?? "(none)"}`,
    `  Refusal  ${message}`,
  ]
    .map(printable)
    .join("\n");
}
