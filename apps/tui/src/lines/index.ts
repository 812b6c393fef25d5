import { commandsOf, drawGuide, drawHighScores, GAME_TITLES, span, table } from "@gridplay/commands";
import { didYouMean, GAMES, PRACTICE, quote, RANKINGS } from "@gridplay/core";
import { HostError, type NewGame } from "@gridplay/host";
import type { Console } from "../console.ts";
import { describeError, describeListing } from "../errands.ts";
import { type Listing, type Lobby, listGames, type Opening, reopen, type Sitting } from "../lobby.ts";
import { LineGame, printReview } from "./game.ts";
import { Teletype } from "./teletype.ts";

const NEW_GAMES = new Map<string, NewGame>([
  ["battleship", { game: "battleship" }],
  ["practice", { game: "battleship", ...PRACTICE }],
  ["myscrabble", { game: "myscrabble" }],
]);

const WORDS = [...NEW_GAMES.keys(), "init", "continue", "delete", "join", "highscores", "help", "exit"];
const CHOICES =
  "Type battleship, practice, myscrabble, continue NUMBER, delete NUMBER, join LINK, highscores, help or exit.";

/** A game to play, with the line to run first. */
type Choice = { readonly sitting: Sitting; readonly line?: string } | "exit" | undefined;

async function printGames(teletype: Teletype, lobby: Lobby): Promise<Listing[]> {
  const found = await Promise.all(lobby.places().map((place) => listGames(place)));
  for (const { trouble = "" } of found) teletype.say(trouble);
  const listings = found.flatMap((place) => place.listings);
  const rows = listings.map((listing, index) =>
    [`${index + 1}.`, ...describeListing(listing)].map((text) => [span(text)]),
  );
  teletype.draw(
    rows.length > 0
      ? [[span("Your games:")], ...table(rows, [0])]
      : [[span("You have no game to continue.")]],
  );
  teletype.say(CHOICES);
  return listings;
}

function pick(listings: readonly Listing[], number: string): Listing {
  const listing = listings[Number(number) - 1];
  if (listing !== undefined) return listing;
  const advice =
    listings.length > 0
      ? `Give a game's number, from 1 to ${listings.length}.`
      : `You have no game to continue. ${CHOICES}`;
  throw new HostError("no-such-game", advice);
}

async function chooseGame(teletype: Teletype, lobby: Lobby): Promise<Exclude<Choice, undefined>> {
  let listings = await printGames(teletype, lobby);

  async function obey(line: string): Promise<Choice> {
    const [typed = "", argument = ""] = (/^\s*\d+\s*$/.test(line) ? `continue ${line}` : line)
      .trim()
      .split(/\s+/);
    const word = typed.toLowerCase();
    const request = NEW_GAMES.get(word);
    if (request !== undefined) return { sitting: await lobby.create(request) };
    switch (word) {
      case "init":
        return { sitting: await lobby.create({ game: "battleship" }), line };
      case "continue":
        return { sitting: await reopen(pick(listings, argument || "1")) };
      case "delete": {
        const { host, id } = pick(listings, argument);
        await host.remove(id);
        teletype.say("Deleted.");
        listings = await printGames(teletype, lobby);
        return undefined;
      }
      case "join":
        return { sitting: await lobby.join(argument) };
      case "highscores": {
        const by = RANKINGS.find((ranking) => line.toLowerCase().endsWith(ranking)) ?? "time";
        return void teletype.draw(drawHighScores(await lobby.home.host.highScores(by), by));
      }
      case "help":
        for (const game of GAMES)
          teletype.draw([
            [span(GAME_TITLES[game].toUpperCase(), "title")],
            [],
            ...drawGuide(game, commandsOf(game)),
            [],
          ]);
        return void teletype.say(CHOICES);
      case "exit":
      case "quit":
        return "exit";
      default:
        return void teletype.say(
          word === "" ? CHOICES : `${quote(typed)} is not on the menu.${didYouMean(word, WORDS)} ${CHOICES}`,
        );
    }
  }

  for (;;) {
    const line = (await teletype.ask("Menu")) ?? "exit";
    const choice = await obey(line).catch((error: unknown) => teletype.say(describeError(error)));
    if (choice) return choice;
  }
}

/** Plays line by line, until `exit` or the end of the input. */
export async function playLines(console: Console, lobby: Lobby, opening: Opening): Promise<void> {
  const teletype = new Teletype(console);
  try {
    for (const notice of lobby.notices) teletype.say(notice);
    if (opening.kind === "review") return await printReview(teletype, opening.review);
    if (opening.kind === "game") return await new LineGame(teletype, opening.sitting).play();
    teletype.say(lobby.unsaved ?? "");
    const choice = await chooseGame(teletype, lobby);
    if (choice !== "exit") await new LineGame(teletype, choice.sitting).play(choice.line);
  } finally {
    teletype.close();
  }
}
