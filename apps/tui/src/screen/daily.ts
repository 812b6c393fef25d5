import { describePuzzles, GAME_TITLES, span, spellDay, today, wrap } from "@gridplay/commands";
import { addDays, GAMES, type PlayerProgress, parseDay } from "@gridplay/core";
import { openDaily } from "../destinations.ts";
import { describeError } from "../messages.ts";
import type { App, Screen } from "../widgets/app.ts";
import { LIST_MARGINS, listScreen } from "../widgets/list.ts";
import { withTypedLine } from "../widgets/typed-line.ts";

const LABEL_WIDTH = 12;

/** The two puzzles of a day, and the way to other days. It stays on its day past midnight. */
export function dailyScreen(app: App, day: string): Screen {
  /** How the day's puzzles stand, or why that is not known. */
  let found: PlayerProgress | string = "";
  // It is put in words at each drawing, since midnight changes them.
  const described = () =>
    typeof found === "string" ? { puzzles: [], remark: found } : describePuzzles(found);
  const puzzleOf = (name: string | undefined) => described().puzzles.find(({ game }) => game === name);

  async function load(wanted = day): Promise<void> {
    day = wanted;
    const answer = await app.places.home.host.progress(day).catch(describeError);
    if (wanted === day) found = answer;
    app.refresh();
  }

  /** A game's name or a day can be typed, as after `daily`. */
  const run = (line: string): Promise<void> =>
    app.waitFor(openDaily(app.places, line.split(/\s+/), day), (to) =>
      to.kind === "game" ? app.navigator.show(to) : load(to.day),
    );

  const list = listScreen(app, {
    drawHeading: ({ width }) => [
      [span(`The puzzles of ${spellDay(day)}`, "title")],
      ...wrap([span(described().remark, typeof found === "string" ? "bad" : "dim")], width - LIST_MARGINS),
    ],
    rows: () =>
      GAMES.map((game) => ({
        id: game,
        line: [
          span(GAME_TITLES[game].padEnd(LABEL_WIDTH), "title"),
          span(puzzleOf(game)?.status ?? "", "dim"),
        ],
        open: () => run(game),
      })),
    keys: (game) => ({
      enter: puzzleOf(game)?.action.toLowerCase() ?? "play",
      leftOrRight: "another day",
      escape: "menu",
    }),
  });

  const handle: Screen["handle"] = (input) => {
    const step = { left: -1, right: 1, pageup: -7, pagedown: 7 }[input.key];
    const next = step && addDays(day, step);
    if (!next) list.handle(input);
    else if (next > today()) void load(today());
    else if (parseDay(next).ok) void load(next);
  };
  return withTypedLine(app, { ...list, start: load, reload: load, run, handle });
}
