import { foldCase, foldWidth, type View } from "@gridplay/core";
import { PREFIX, parameterOf } from "./arguments.ts";
import type { Command, CompletionContext } from "./command.ts";
import { commandsNow, commandsOf, findCommand } from "./table.ts";

/** A line, completed as far as is certain, and the ways in which it could go on if there are several. */
export interface Completion {
  readonly line: string;
  readonly candidates: readonly string[];
}

function sharedStart(choices: readonly string[]): string {
  const start = [...(choices[0] ?? "")];
  while (!choices.every((choice) => foldCase(choice).startsWith(foldCase(start.join(""))))) start.pop();
  return start.join("");
}

function fold(text: string): string {
  return foldCase(foldWidth(text));
}

function complete(line: string, start: string, choices: readonly string[]): Completion | undefined {
  const fitting = choices.filter((choice) => fold(choice).startsWith(fold(start)));
  const [only] = fitting;
  if (only === undefined) return undefined;
  const head = line.slice(0, line.length - start.length);
  if (fitting.length > 1) return { line: head + sharedStart(fitting), candidates: fitting };
  return { line: `${head}${only}${only.endsWith("/") ? "" : " "}`, candidates: [] };
}

function completeValue(line: string, command: Command, context: CompletionContext): Completion | undefined {
  const [, prefix = "", value = ""] = new RegExp(`^.*\\s${PREFIX}(.*)$`, "is").exec(line) ?? [];
  const values = complete(line, value, parameterOf(command, prefix)?.choices?.(context) ?? []);
  if (values !== undefined) return values;
  const typed = fold(line).split(/\s+/).slice(1);
  const prefixes = Object.entries(command.parameters ?? {})
    .filter(([name, { repeats }]) => repeats || !typed.some((word) => word.startsWith(`${name}/`)))
    .map(([name]) => `${name}/`);
  const words = typed.length === 1 ? (command.words?.(context) ?? []) : [];
  return complete(line, /\S*$/.exec(line)?.[0] ?? "", [...words, ...prefixes]);
}

/** What Tab makes of a line: a command that the phase allows, a prefix, or a value. */
export function completeLine(line: string, view: View, patternNames: readonly string[] = []): Completion {
  const unchanged = { line, candidates: [] };
  if (!/\S\s/.test(line)) {
    const names = commandsNow(view).map(({ name }) => name);
    return complete(line, line.trimStart(), names) ?? unchanged;
  }
  const command = findCommand(line, commandsOf(view.game))?.command;
  return (command && completeValue(line, command, { view, patternNames })) ?? unchanged;
}
