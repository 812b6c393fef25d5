import { GAMES, type GameName, optionsOf, quote, rulesOf } from "@gridplay/core";
import {
  check,
  type NewGame,
  newGameSchema,
  parseServer,
  readInviteCode,
  readTournamentCode,
  splitLink,
} from "@gridplay/protocol";
import { readSettings } from "../settings.ts";
import { UsageError } from "../usage.ts";
import { BOT_PRESET, type BotFlags } from "./options.ts";

/** Where a bot is to play. */
export type Target = { readonly server: string } & (
  | { readonly kind: "invitation" | "tournament"; readonly code: string }
  | { readonly kind: "new-game"; readonly request: NewGame }
);

const WANTED =
  "Give an invitation, a tournament's link, or a server's address such as http://127.0.0.1:4747.";

function givenSettings(flags: BotFlags): string[] {
  return Object.keys(flags).filter((key) => GAMES.some((game) => key in optionsOf(game)));
}

async function newGameOf(flags: BotFlags): Promise<NewGame> {
  const given = givenSettings(flags);
  const strayIn = (game: GameName): string | undefined => given.find((key) => !(key in optionsOf(game)));
  const game = flags.game ?? GAMES.find((each) => strayIn(each) === undefined) ?? GAMES[0];
  if (strayIn(game) !== undefined)
    throw new UsageError(
      `${rulesOf(game).title} has no --${strayIn(game)}. Leave it out, or give another --game.`,
    );
  return check(newGameSchema, { game, ...BOT_PRESET, ...(await readSettings(game, flags)) });
}

function kindOfCode(code: string): "invitation" | "tournament" {
  const [invite, tournament] = [readInviteCode(code), readTournamentCode(code)];
  if (invite?.kind === "handover" || tournament?.key !== undefined)
    throw new UsageError(`That link moves a person's own seat, which a bot does not take. ${WANTED}`);
  if (invite === undefined && tournament === undefined)
    throw new UsageError(`That link is incomplete, or gives no seat. ${WANTED}`);
  return invite ? "invitation" : "tournament";
}

/** Reads the link and the flags of `gridplay bot`. It asks no server. */
export async function readTarget(link: string, flags: BotFlags): Promise<Target> {
  // A link that was copied from a narrow window may have come in pieces.
  const whole = link.replace(/\s/g, "");
  const { server: address = whole, code } = splitLink(whole) ?? {};
  // A bare word is more likely a program, with the link forgotten, than a server.
  const server = /[:.]/.test(address) && !address.includes("#") ? parseServer(address) : undefined;
  if (server === undefined) throw new UsageError(`${quote(link)} is no link. ${WANTED}`);
  if (code === undefined) return { kind: "new-game", server, request: await newGameOf(flags) };
  const kind = kindOfCode(code);
  const [setting] = givenSettings(flags);
  if (setting !== undefined)
    throw new UsageError(`The ${kind} settles how the game is played. Leave out --${setting}.`);
  if (kind === "tournament" && flags.games !== undefined)
    throw new UsageError("The tournament settles how many games are played. Leave out --games.");
  return { kind, server, code };
}
