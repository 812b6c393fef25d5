import { GameList, type GameRow, newGameForm } from "@gridplay/client";
import {
  commandsOf,
  describePuzzles,
  drawGuide,
  drawHighScores,
  drawProgress,
  GAME_TITLES,
  loadProgress,
  loadScoreTables,
  rankingsToShow,
  span,
  spellDay,
  table,
} from "@gridplay/commands";
import {
  didYouMean,
  foldKeyword,
  foldWidth,
  GAMES,
  listOf,
  type NewGame,
  quote,
  rankingsOf,
} from "@gridplay/core";
import { formatLink, HostError } from "@gridplay/protocol";
import { type Destination, openDaily, openGame, openTyped } from "../destinations.ts";
import type { MenuEntry } from "../game-ui.ts";
import { GAME_UIS, MENU_ENTRIES } from "../games.ts";
import { columnsOf, NOT_LISTED, splitCommand } from "../messages.ts";
import type { Places } from "../places.ts";
import type { LineConsole } from "./console.ts";

const CHOICES = `Type ${MENU_ENTRIES.map(({ word }) => word).join(", ")}, daily, continue NUMBER, delete NUMBER, join LINK, watch LINK, progress, highscores, help or exit.`;
/** What a mistyped word is compared with. */
const WORDS = [
  ...MENU_ENTRIES.map(({ word }) => word),
  ...GAMES.flatMap((game) => GAME_UIS[game].startCommands),
  ...["daily", "progress", "continue", "delete", "join", "watch", "highscores", "help", "exit"],
];

export const HOW_TO_HOST =
  "To host a tournament line by line, name its game and its server: gridplay tournament battleship --server URL";

async function printGames(io: LineConsole): Promise<readonly GameRow[]> {
  const { places } = io;
  const list = new GameList();
  await Promise.all([places.follow(), ...places.all().map((place) => list.load(place, "running"))]);
  list.close();
  for (const { message } of list.problems) io.say(message);
  const isComplete = places.unsaved === undefined && list.problems.length === 0;
  const rows = list.rows.map((game, index) => [`${index + 1}.`, ...columnsOf(game)]);
  io.say(rows.length > 0 ? "Your games:" : isComplete ? "You have no game to continue." : NOT_LISTED);
  io.draw(table(rows, [0]));
  for (const { title, status, server, id, isOver } of places.overview.tournaments)
    if (!isOver) io.say(`${title} (${status}): tournament ${formatLink(server, id)}`);
  io.say(CHOICES);
  return list.rows;
}

export async function printProgress(io: LineConsole): Promise<void> {
  const { places } = io;
  if (places.unsaved !== undefined && places.home.server === undefined)
    io.say(`${places.unsaved}\n${NOT_LISTED}`);
  io.draw(drawProgress(await loadProgress(places.home.host), io.glyphs, io.width));
}

/** What an entry's form would start on the screen. A friend is left out unless new games go to a server. */
function requestOf({ word, request, isPreset }: MenuEntry, { preferences, home }: Places): NewGame {
  if (isPreset) return request;
  const answers = preferences.answersTo(word);
  return newGameForm(request.game, { text: (key) => answers[key], canInvite: home.server !== undefined })
    .request;
}

function pick(games: readonly GameRow[], number: string): GameRow {
  const game = games[Number(number) - 1];
  if (game !== undefined) return game;
  const advice =
    games.length > 0 ? `Give a game's number, from 1 to ${games.length}.` : `No game is listed. ${CHOICES}`;
  throw new HostError("no-such-game", advice);
}

/** Lists the games, and asks until something is chosen; undefined if the player leaves. */
export async function chooseGame(io: LineConsole): Promise<Destination | undefined> {
  const { places } = io;
  io.say(places.unsaved);
  let games = await printGames(io);

  async function obey(line: string): Promise<Destination | "exit" | undefined> {
    const text = foldWidth(line).trim();
    const [typed = "", argument = ""] = (/^\d+$/.test(text) ? `continue ${text}` : text).split(/\s+/);
    const word = typed.toLowerCase();
    const entry = MENU_ENTRIES.find((each) => each.word === word);
    // A script must get the same game whatever someone has chosen in a form.
    if (entry !== undefined) return places.create(io.isAttended ? requestOf(entry, places) : entry.request);
    const destination = openTyped(places, line);
    if (destination !== undefined) return destination;
    switch (word) {
      case "continue": {
        const game = pick(games, argument || "1");
        return openGame(game, game.id);
      }
      case "delete": {
        const { deletion, game } = pick(games, argument);
        if (!(await io.confirm(deletion.confirm))) return undefined;
        await deletion.run();
        // A script is not asked first, so it is told here of a try that counted.
        const isUnwarned = !io.isAttended && game?.view.puzzle?.firstTry;
        io.say(isUnwarned ? `Deleted. ${deletion.confirm.consequence}` : "Deleted.");
        games = await printGames(io);
        return undefined;
      }
      case "join":
      case "watch":
        return void io.say(`Give the link too: ${word} LINK`);
      case "tournament":
        return void io.say(HOW_TO_HOST);
      case "progress":
        return void (await printProgress(io));
      case "highscores": {
        const named = GAMES.flatMap(rankingsOf).filter((ranking) => foldKeyword(line).endsWith(ranking));
        for (const by of named.length > 0 ? named : await rankingsToShow(places.home.host))
          io.draw([...drawHighScores(await loadScoreTables(places.home.host, by), by), []]);
        return undefined;
      }
      case "help":
        for (const game of GAMES) {
          const title = span(GAME_TITLES[game].toUpperCase(), "title");
          io.draw([[title], [], ...drawGuide(game, commandsOf(game)), []]);
        }
        return void io.say(CHOICES);
      case "exit":
      case "quit":
        return "exit";
      default:
        return void io.say(
          word === "" ? CHOICES : `${quote(typed)} is not on the menu.${didYouMean(word, WORDS)} ${CHOICES}`,
        );
    }
  }

  for (;;) {
    const line = (await io.ask("Menu")) ?? "exit";
    const choice = await obey(line).catch(io.sayError);
    if (choice) return choice === "exit" ? undefined : choice;
  }
}

/** Tells how a day's puzzles stand, and asks which to play; undefined if none is wanted. */
export async function choosePuzzle(io: LineConsole, day: string): Promise<Destination | undefined> {
  const { puzzles, remark } = describePuzzles(await io.places.home.host.progress(day));
  const rows = puzzles.map(({ title, status }, index) => [`${index + 1}.`, title, status]);
  io.draw([[span(`The puzzles of ${spellDay(day)}`, "title")], ...table(rows)]);
  io.say(remark);
  for (;;) {
    io.say(`Type ${listOf([...GAMES, "exit"], "or")}.`);
    const { word } = splitCommand((await io.ask("Puzzle")) ?? "exit");
    const chosen = puzzles.find(({ game }, index) => word === game || word === String(index + 1));
    if (chosen !== undefined) return openDaily(io.places, [chosen.game], day);
    if (word === "exit" || word === "quit") return undefined;
  }
}
