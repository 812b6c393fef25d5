import { newTournamentForm } from "@gridplay/client";
import { GAME_TITLES } from "@gridplay/commands";
import { didYouMean, GAMES, quote } from "@gridplay/core";
import { type NewTournament, PAIRING_FORMATS } from "@gridplay/protocol";
import { hostTournament } from "@gridplay/tui";
import { type Command, InvalidArgumentError, Option } from "commander";
import { choiceFlag, plainFlag, serverFlag, withFlags } from "./flags.ts";
import { followLink, openMenu, type PlayFlags, play } from "./play.ts";
import { readSettings, settingFlags } from "./settings.ts";

/** What a tournament settles for each of its games, or has no use for. */
const NOT_FLAGS = ["opponent", "names", "seed", "open", "vocabulary", "daily"];

type HostFlags = PlayFlags & Partial<Pick<NewTournament, "format" | "rounds">> & { readonly title?: string };

/** How many are too many is for the server to say. */
function parseRounds(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 4.");
}

/** `usual` is the form's default request. It fills in whatever no flag gives. */
async function host(usual: NewTournament, flags: HostFlags): Promise<void> {
  const { title: name = usual.name, format = usual.format, rounds } = flags;
  const given = await readSettings(usual.settings.game, flags);
  const request = {
    name,
    format,
    rounds,
    settings: { ...usual.settings, ...given } as NewTournament["settings"],
  };
  return play(flags, (places) => hostTournament(places, request));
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
    const usual = newTournamentForm({ text: (key) => (key === "game" ? game : undefined) }).request;
    withFlags(tournament.command(game), [
      serverFlag(),
      new Option("--title <title>", "what the tournament is called"),
      choiceFlag("--format <format>", "how players are paired; swiss if left out", PAIRING_FORMATS),
      new Option("--rounds <count>", "for swiss; if left out, enough to find a winner").argParser(
        parseRounds,
      ),
      ...settingFlags(game, { preset: usual.settings, without: NOT_FLAGS }),
      plainFlag(),
    ])
      .description(
        `host a tournament of ${GAME_TITLES[game]}, with a minute for each move unless --clock is given`,
      )
      .action((flags: HostFlags) => host(usual, flags));
  }
}
