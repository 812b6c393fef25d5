import { type GameName, listOf, type SpectatorView, type View } from "@gridplay/core";
import { textOf } from "../games.ts";
import type { GuideSection } from "../guide-section.ts";
import { gap, type Line, prose, span, TEXT_WIDTH, wrap } from "../text/line.ts";
import type { Command } from "./command.ts";

/** A player's guide: the one source of the in-game help and of the manual's pages. In a game it has that game's tiles. */
export function guideOf(game: GameName, view?: View | SpectatorView): readonly GuideSection[] {
  return textOf(game).guide(view?.game === game ? view : undefined);
}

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
export function drawGuide(
  game: GameName,
  commands: readonly Command[],
  view?: View,
  width = TEXT_WIDTH,
): Line[] {
  const sections = guideOf(game, view).flatMap(({ title, paragraphs, sample = [] }): Line[] => [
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
