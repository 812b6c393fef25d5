import { GameList, onNewDay } from "@gridplay/client";
import { drawProgress, type Line, loadProgress, span, summarisePuzzles, today } from "@gridplay/commands";
import { foldKeyword, layoutAdvice, quote } from "@gridplay/core";
import { type Destination, openTyped } from "../destinations.ts";
import { MENU_ENTRIES } from "../games.ts";
import type { App, Screen } from "../widgets/app.ts";
import { drawBanner } from "../widgets/banner.ts";
import { type Size, spaced } from "../widgets/box.ts";
import { Form, type FormPlan } from "../widgets/form.ts";
import { heading, type ListEntry, listScreen, type Row } from "../widgets/list.ts";
import { showReport, tell } from "../widgets/popup.ts";
import { withTypedLine } from "../widgets/typed-line.ts";
import { joinPlan, newGamePlan, newTournamentPlan } from "./forms.ts";
import { chooseHelp, showHighScores } from "./reference.ts";
import { allGamesScreen, drawTroubles, loadGames, recentEntries } from "./your-games.ts";

const RECENT_GAMES = 3;
const LABEL_WIDTH = 15;
const BANNER_ROWS = 6;

function entry(id: string, label: string, remark: string, open: () => unknown): ListEntry {
  return { id, line: [span(label.padEnd(LABEL_WIDTH), "title"), span(remark, "dim")], open };
}

/** The ways into a game, and the rest. An entry's id is the word that is typed for it. */
function groupsOf(app: App, running: GameList, puzzles: string, onStart: () => void): ListEntry[][] {
  const { places, navigator } = app;
  const { preferences, home } = places;
  function openForm(id: string, plan: FormPlan<Destination>): void {
    const onDone: typeof plan.onDone = (to, given) => {
      preferences.keep(id, plan.fields(given), given);
      onStart();
      navigator.show(to);
    };
    app.open(new Form(app, { ...plan, answers: { ...preferences.answersTo(id), ...plan.answers }, onDone }));
  }
  const games = MENU_ENTRIES.map(({ word, label, remark, request, isPreset }) =>
    entry(word, label, remark, () =>
      isPreset
        ? app.waitFor(places.create(request), navigator.show)
        : openForm(word, newGamePlan(places, request.game)),
    ),
  );
  const join = (): void => openForm("join", joinPlan(places, app.refresh));
  const host = (): void => openForm("tournament", newTournamentPlan(places));
  const all = (): void => app.open(allGamesScreen(app, running));
  const progress = (): unknown =>
    app.waitFor(loadProgress(home.host), (found) =>
      showReport(app, { title: "Progress", draw: (...look) => drawProgress(found, ...look) }),
    );
  return [
    [
      ...games,
      entry("dailypuzzles", "Daily puzzles", puzzles, () => navigator.show({ kind: "daily", day: today() })),
      entry("join", "Join", "play or watch, with a link that you were sent", join),
      entry("tournament", "Tournament", "host one, for 2 to 64 players", host),
    ],
    [
      entry("yourgames", "Your games", "continue, review or delete any of them", all),
      entry("progress", "Progress", "", progress),
      entry("highscores", "High scores", "", () => showHighScores(app, home.host)),
      entry("help", "Help", "", () => chooseHelp(app)),
      entry("exit", "Exit", "", app.quit),
    ],
  ];
}

/** The entry whose name is being typed. */
function meantBy(line: string, groups: ListEntry[][]): ListEntry | undefined {
  const typed = foldKeyword(line)
    .replaceAll(" ", "")
    .replace(/^q(u|ui|uit)?$/, "exit")
    .replace(/^stats.*/, "highscores");
  return groups.flat().find(({ id }) => id.startsWith(typed));
}

/** The first screen: the latest games to continue, and the way to everything else. */
export function menuScreen(app: App): Screen {
  const { places } = app;
  const running = new GameList();
  let puzzles = "";
  // On the way back from a form's game, that game is the first choice.
  const groups = (): ListEntry[][] => groupsOf(app, running, puzzles, () => list.choose(undefined));

  function rows(): Row[] {
    const recent = recentEntries(app, running, RECENT_GAMES);
    return spaced<Row>(recent.length > 0 ? [[heading("Continue"), ...recent], ...groups()] : groups());
  }

  function drawHeading({ width, height }: Size): Line[] {
    const notes = drawTroubles(app, running, width, places.notices);
    const isRoomy = height >= rows().length + notes.length + BANNER_ROWS;
    const banner = drawBanner("GRIDPLAY", "seat0", isRoomy ? width : 0, app.glyphs);
    return notes.length > 0 ? [...banner, [], ...notes] : banner;
  }

  /** A name opens its entry, a command such as `init` starts its game, and a link is opened. */
  function run(line: string): void {
    const meant = meantBy(line, groups());
    const destination = meant ? undefined : openTyped(places, line);
    const refusal = `${quote(line)} is not on the menu.${layoutAdvice(line)} Commands are typed in a game: choose one first.`;
    if (meant !== undefined) meant.open();
    else if (destination !== undefined) void app.waitFor(destination, app.navigator.show);
    else tell(app, "The menu", refusal);
  }

  /** Finds out how today's puzzles stand. The menu does without, if that fails. */
  async function loadPuzzles(): Promise<void> {
    const progress = await places.home.host.progress(today()).catch(() => undefined);
    if (progress !== undefined) puzzles = summarisePuzzles(progress).toLowerCase();
    app.refresh();
  }

  running.subscribe({ onChange: loadPuzzles });
  onNewDay(loadPuzzles, app.whileOpen);
  // A game on top of the menu changes at every move, and the menu is loaded when it is back.
  places.overview.subscribe({ onChange: () => app.top?.reload?.() });
  const list = listScreen(app, { drawHeading, rows, keys: () => ({ f1: "help", "ctrl+c": "leave" }) });
  const menu: Screen = {
    ...list,
    session: running,
    run,
    reload: () => loadGames(app, running, "running"),
    handle: (input) => (input.key === "f1" ? chooseHelp(app) : list.handle(input)),
  };
  return withTypedLine(app, menu, (line) => list.choose(meantBy(line, groups())?.id));
}
