import { type GameName, listOf, perGame } from "@gridplay/core";
import { textOf } from "../games.ts";
import type { GuideSection } from "../guide-section.ts";
import { gap, type Line, prose, span, TEXT_WIDTH, wrap } from "../text/line.ts";
import type { Command } from "./command.ts";

/** The player's guides: the one source of the in-game help and of the manual's pages. */
export const GUIDES: Record<GameName, readonly GuideSection[]> = perGame((game) => textOf(game).guide);

const INDENT = 4;

function indented(text: string, width: number): Line[] {
  return wrap(prose(text), width - INDENT).map((line) => [gap(INDENT), ...line]);
}

/** All that there is to say of one command. */
export function drawCommandHelp(
  { usage, summary, details, aliases, example }: Command,
  width = TEXT_WIDTH,
): Line[] {
  const others = aliases?.map((alias) => `\`${alias}\``);
  const paragraphs = [
    summary,
    details,
    others && `Also: ${listOf(others, "or")}.`,
    example && `Example: \`${example}\``,
  ];
  return [
    ...wrap([span(usage, "code")], width),
    ...paragraphs.flatMap((text) => (text ? indented(text, width) : [])),
  ];
}

/** A game's guide, and then its commands. */
export function drawGuide(game: GameName, commands: readonly Command[], width = TEXT_WIDTH): Line[] {
  const sections = GUIDES[game].flatMap(({ title, paragraphs, sample = [] }): Line[] => [
    [span(title, "title")],
    ...paragraphs.flatMap((paragraph) => [...wrap(prose(paragraph), width), []]),
    ...sample.map((text) => [gap(INDENT), span(text, "code")]),
    ...(sample.length > 0 ? [[]] : []),
  ]);
  const entries = commands.flatMap(({ usage, summary }) => [
    ...wrap([span(usage, "code")], width),
    ...indented(summary, width),
  ]);
  return [...sections, [span("Commands", "title")], ...entries];
}
