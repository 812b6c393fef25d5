import {
  commandsOf,
  drawGuide,
  drawHighScores,
  drawProgress,
  GAME_TITLES,
  loadProgress,
  loadScoreTables,
  span,
  table,
} from "@gridplay/commands";
import { didYouMean, foldKeyword, foldWidth, GAMES, quote, rankingsOf } from "@gridplay/core";
import { HostError } from "@gridplay/protocol";
import { openDaily } from "../daily.ts";
import { GAME_UIS, gameStartedBy, MENU_ENTRIES } from "../games.ts";
import { type Listing, type Lobby, lastPlayedFirst, listGames, reopen } from "../lobby.ts";
import { askToDelete, describeError, describeListing, NOT_LISTED, splitCommand } from "../messages.ts";
import { type Destination, linkIn, openLink } from "../opening.ts";
import type { LineConsole } from "./line-console.ts";

const GAME_WORDS = MENU_ENTRIES.map(({ word }) => word);
const START_COMMANDS = GAMES.flatMap((game) => GAME_UIS[game].startCommands);
const WORDS = [
  ...GAME_WORDS,
  ...START_COMMANDS,
  "daily",
  "progress",
  "continue",
  "delete",
  "join",
  "watch",
  "highscores",
  "help",
  "exit",
];
const CHOICES = `Type ${GAME_WORDS.join(", ")}, daily, continue NUMBER, delete NUMBER, join LINK, watch LINK, progress, highscores, help or exit.`;

/** Where to go, with the line to run first in a game. */
type MenuChoice = (Destination & { readonly line?: string }) | "exit" | undefined;

export const HOW_TO_HOST =
  "To host a tournament line by line, name its game and its server: gridplay tournament battleship --server URL";

async function printGames(io: LineConsole, lobby: Lobby): Promise<Listing[]> {
  const found = await Promise.all(lobby.places().map((place) => listGames(place)));
  for (const { trouble = "" } of found) io.say(trouble);
  const listings = lastPlayedFirst(found.flatMap((place) => place.listings));
  const isComplete = lobby.unsaved === undefined && found.every(({ trouble }) => trouble === undefined);
  const rows = listings.map((listing, index) =>
    [`${index + 1}.`, ...describeListing(listing)].map((text) => [span(text)]),
  );
  io.draw(
    rows.length > 0
      ? [[span("Your games:")], ...table(rows, [0])]
      : [[span(isComplete ? "You have no game to continue." : NOT_LISTED)]],
  );
  for (const { name, status, link, isOver } of lobby.servers.bookmarks?.list() ?? [])
    if (!isOver) io.say(`${name}, where ${status}: tournament ${link}`);
  io.say(CHOICES);
  return listings;
}

export async function printProgress(io: LineConsole, lobby: Lobby): Promise<void> {
  if (lobby.unsaved !== undefined && lobby.home.server === undefined)
    io.say(`${lobby.unsaved}\n${NOT_LISTED}`);
  io.draw(drawProgress(await loadProgress(lobby.home.host), io.glyphs, io.width));
}

function pick(listings: readonly Listing[], number: string): Listing {
  const listing = listings[Number(number) - 1];
  if (listing !== undefined) return listing;
  const advice =
    listings.length > 0
      ? `Give a game's number, from 1 to ${listings.length}.`
      : `No game is listed. ${CHOICES}`;
  throw new HostError("no-such-game", advice);
}

/** Lists the games, and asks until something is chosen. */
export async function chooseGame(io: LineConsole, lobby: Lobby): Promise<Exclude<MenuChoice, undefined>> {
  let listings = await printGames(io, lobby);

  async function obey(line: string): Promise<MenuChoice> {
    const text = foldWidth(line).trim();
    const [typed = "", argument = ""] = (/^\d+$/.test(text) ? `continue ${text}` : text).split(/\s+/);
    const word = typed.toLowerCase();
    const request = MENU_ENTRIES.find((entry) => entry.word === word)?.request;
    if (request !== undefined) return { kind: "game", ...(await lobby.create(request)) };
    const game = gameStartedBy(line);
    if (game !== undefined) return { kind: "game", ...(await lobby.create({ game })), line };
    const linked = linkIn(line);
    if (linked !== undefined) return openLink(lobby, linked.link, linked);
    switch (word) {
      case "continue":
        return { kind: "game", ...(await reopen(pick(listings, argument || "1"))) };
      case "delete": {
        const listing = pick(listings, argument);
        if (!(await io.confirm(askToDelete(listing)))) return undefined;
        await listing.host.remove(listing.id);
        io.say("Deleted.");
        listings = await printGames(io, lobby);
        return undefined;
      }
      case "join":
      case "watch":
        return void io.say(`Give the link too: ${word} LINK`);
      case "tournament":
        return void io.say(HOW_TO_HOST);
      case "daily":
        return openDaily(lobby, splitCommand(line).argument.split(/\s+/));
      case "progress":
        return void (await printProgress(io, lobby));
      case "highscores": {
        const named = GAMES.flatMap(rankingsOf).filter((ranking) => foldKeyword(line).endsWith(ranking));
        const usual = GAMES.flatMap((game) => rankingsOf(game).slice(0, 1));
        for (const by of named.length > 0 ? named : usual)
          io.draw([...drawHighScores(await loadScoreTables(lobby.home.host, by), by), []]);
        return undefined;
      }
      case "help":
        for (const game of GAMES)
          io.draw([
            [span(GAME_TITLES[game].toUpperCase(), "title")],
            [],
            ...drawGuide(game, commandsOf(game)),
            [],
          ]);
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
    const choice = await obey(line).catch((error: unknown) => io.say(describeError(error)));
    if (choice) return choice;
  }
}
