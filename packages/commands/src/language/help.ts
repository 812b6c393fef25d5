import { type GameName, listOf, type SpectatorView, type View } from "@gridplay/core";
import { textOf } from "../games.ts";
import type { GuideSection } from "../guide-section.ts";
import { gap, hang, type Line, prose, span, TEXT_WIDTH, wrap } from "../text/line.ts";
import type { Command } from "./command.ts";

/** A player's guide: the one source of the in-game help and of the manual's pages. In a game it has that game's tiles. */
export function guideOf(game: GameName, view?: View | SpectatorView): readonly GuideSection[] {
  return textOf(game).guide(view?.game === game ? view : undefined);
}

const INDENT = 4;

function drawEntry(usage: string, paragraphs: readonly (string | undefined)[], width: number): Line[] {
  const body = paragraphs.flatMap((text) => (text ? hang(gap(INDENT), prose(text), width) : []));
  return [...wrap(span(usage, "code"), width), ...body];
}

/** All that there is to say of one command. */
export function drawCommandHelp(command: Command, width = TEXT_WIDTH): Line[] {
  const { usage, summary, details, aliases, example } = command;
  const others = aliases?.map((alias) => `\`${alias}\``);
  const also = others && `Also: ${listOf(others, "or")}.`;
  return drawEntry(usage, [summary, details, also, example && `Example: \`${example}\``], width);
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
  const entries = commands.flatMap(({ usage, summary }) => drawEntry(usage, [summary], width));
  return [...sections, [span("Commands", "title")], ...entries];
}
