import type { View } from "@gridplay/core";
import { describeSettings } from "../describe.ts";
import { textOf } from "../games.ts";
import { describeScore, scoreOf } from "./wording.ts";

/** So many emoji fit in a line of a phone's chat. */
const ROW = 10;

/**
 * A few lines about a puzzle that has ended, to pass on; none for any other game. They name no cell, letter or word.
 * Emoji suit a message, and plain characters a terminal.
 */
export function shareLines(view: View, style: "emoji" | "plain" = "plain"): string[] {
  if (view.puzzle === undefined || view.ending === null) return [];
  const tried = scoreOf(view, view.puzzle);
  const symbols = textOf(view.game)
    .shareSymbols(view)
    .map((symbol) => symbol[style]);
  const length = style === "emoji" ? ROW : symbols.length;
  const rows = symbols.flatMap((_, index) =>
    index % length === 0 ? symbols.slice(index, index + length).join("") : [],
  );
  return [
    `Gridplay ${describeSettings(view.game, view.settings)}`,
    `${describeScore(tried, view.ending)}${tried.firstTry ? "" : ", for fun"}`,
    ...rows,
  ];
}
