import { span, spellDay, table, today } from "@gridplay/commands";
import { GAMES, listOf } from "@gridplay/core";
import { loadPuzzles, openDailyGame } from "../daily.ts";
import type { Lobby, OpenGame } from "../lobby.ts";
import { splitCommand } from "../messages.ts";
import type { LineConsole } from "./line-console.ts";

/** Tells how a day's puzzles stand, and asks which to play; undefined if none is wanted. */
export async function choosePuzzle(
  io: LineConsole,
  lobby: Lobby,
  day: string,
): Promise<OpenGame | undefined> {
  const { puzzles, streak } = await loadPuzzles(lobby.home.host, day);
  const rows = puzzles.map(({ title, status }, index) =>
    [`${index + 1}.`, title, status].map((text) => [span(text)]),
  );
  io.draw([[span(`The puzzles of ${spellDay(day)}`, "title")], ...table(rows)]);
  if (day === today()) io.say(streak);
  for (;;) {
    io.say(`Type ${listOf([...GAMES, "exit"], "or")}.`);
    const { word } = splitCommand((await io.ask("Puzzle")) ?? "exit");
    const chosen = puzzles.find(({ game }, index) => word === game || word === String(index + 1));
    if (chosen !== undefined) return openDailyGame(lobby, chosen.game, day);
    if (word === "exit" || word === "quit") return undefined;
  }
}
