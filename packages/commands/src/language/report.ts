import type { Game } from "@gridplay/protocol";
import { ASCII } from "../text/grid.ts";
import { plainText } from "../text/line.ts";
import type { Reply, Report, Show } from "./command.ts";

/** A reply that is a chart, a table or a page of help. Its text is the same in plain characters. */
export function report(game: Game, title: string, draw: Report["draw"], show?: Show): Reply {
  return { game, events: [], text: plainText(draw(ASCII)), report: { title, draw }, show };
}
