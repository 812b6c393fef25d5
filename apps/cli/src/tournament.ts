import { newTournamentForm } from "@gridplay/client";
import { GAME_TITLES } from "@gridplay/commands";
import { didYouMean, GAMES, type GameName, quote } from "@gridplay/core";
import {
  type Format,
  type NewTournament,
  PAIRING_FORMATS,
  type TournamentSettings,
} from "@gridplay/protocol";
import { hostTournament } from "@gridplay/tui";
import { type Command, InvalidArgumentError, Option } from "commander";
import { choiceFlag, plainFlag, serverFlag, withFlags } from "./flags.ts";
import { followLink, openMenu, type PlayFlags, play } from "./play.ts";
import { readSettings, settingFlags } from "./settings.ts";

/** What a tournament settles for each of its games, or has no use for. */
const NOT_FLAGS = ["opponent", "names", "seed", "open", "vocabulary", "daily"];

interface HostFlags extends PlayFlags {
  readonly title?: string;
  readonly format?: Format;
  readonly rounds?: number;
}

/** How many are too many is for the server to say. */
function parseRounds(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 4.");
}

/** What no flag gives is as the form starts. */
function usualRequest(game: GameName): NewTournament {
  return newTournamentForm({ text: (key) => (key === "game" ? game : undefined) }).request;
}

function host(game: GameName, flags: HostFlags): Promise<void> {
  return play(flags, async (places) => {
    const usual = usualRequest(game);
    const request: NewTournament = {
      name: flags.title ?? usual.name,
      format: flags.format ?? usual.format,
      rounds: flags.rounds,
      settings: { ...usual.settings, ...(await readSettings(game, flags)) } as TournamentSettings,
    };
    return hostTournament(places, request, places.home.server);
  });
}

/** `gridplay tournament`, with a command for each game. */
export function addTournamentCommand(program: Command): void {
  const tournament = withFlags(program.command("tournament"), [serverFlag(), plainFlag()])
    .summary("host a tournament, or follow one")
    .description(
      "Host a tournament. Name its game, or nothing for a form. With a link, follow one or go on hosting it.",
    )
    .argument("[link]", "a tournament's link, in quotes")
    .action((link: string | undefined, flags: PlayFlags, command: Command) => {
      if (link === undefined) return openMenu(flags, "tournament");
      if (/[#:./]/.test(link)) return followLink(link, { command: "tournament" }, flags);
      return command.error(`error: ${quote(link)} is neither a game nor a link.${didYouMean(link, GAMES)}`);
    });
  for (const game of GAMES) {
    withFlags(tournament.command(game), [
      serverFlag(),
      new Option("--title <title>", "what the tournament is called"),
      choiceFlag("--format <format>", "how players are paired; swiss if left out", PAIRING_FORMATS),
      new Option("--rounds <count>", "for swiss; if left out, enough to find a winner").argParser(
        parseRounds,
      ),
      ...settingFlags(game, { preset: usualRequest(game).settings, without: NOT_FLAGS }),
      plainFlag(),
    ])
      .description(
        `host a tournament of ${GAME_TITLES[game]}, with a minute for each move unless --clock is given`,
      )
      .action((flags: HostFlags) => host(game, flags));
  }
}
