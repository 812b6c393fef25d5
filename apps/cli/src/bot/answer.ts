import type { GameName, Move } from "@gridplay/core";
import { check, messageOf, moveSchema } from "@gridplay/protocol";
import { BotFault } from "./fault.ts";
import { botGameOf } from "./games.ts";
import { USE_STDERR } from "./program.ts";

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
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
export function parseAnswer(output: string, game: GameName): Move {
  const text = output.trim();
  // JSON over several lines may come in pieces, so it must be refused also when it comes whole.
  const json = text.includes("\n") ? undefined : jsonOf(text);
  const example = (): string => JSON.stringify(botGameOf(game).example);
  if (json === undefined) throw new BotFault("not-a-move", whyNotJson(text, example()), text);
  if (typeof json !== "object" || json === null || !("type" in json))
    throw new BotFault(
      "not-a-move",
      `A move is an object with a type, such as ${example()}. ${USE_STDERR}`,
      text,
    );
  try {
    return check(moveSchema, json, "The move");
  } catch (error) {
    throw new BotFault("not-a-move", messageOf(error), text);
  }
}
