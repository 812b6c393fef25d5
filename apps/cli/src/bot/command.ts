import { GAMES, type GameName, newGameSchema, optionsOf, quote, rulesOf } from "@gridplay/core";
import { check, parseServer, readLink } from "@gridplay/protocol";
import type { Command, Option } from "commander";
import { choiceFlag, gameCount, moveTimeFlag } from "../flags.ts";
import { readSettings, settingFlags } from "../settings.ts";
import { UsageError } from "../usage.ts";
import type { BotFlags, Target } from "./run.ts";

/** What a bot's new game starts from, whichever game it is. */
const BOT_PRESET = { opponent: "normal" } as const;
const WANTED =
  "Give an invitation, a tournament's link, or a server's address such as http://127.0.0.1:4747.";

function givenSettings(flags: BotFlags): string[] {
  return Object.keys(flags).filter((key) => GAMES.some((game) => key in optionsOf(game)));
}

/** The first flag that a game does not have, or does not have with that value. */
function strayFlag(game: GameName, flags: BotFlags): string | undefined {
  for (const key of givenSettings(flags)) {
    const [setting, value] = [optionsOf(game)[key], flags[key]];
    if (setting === undefined) return `--${key}`;
    if (setting.kind === "choice" && !setting.values.some((known) => known === value))
      return `--${key} ${value}`;
  }
  return undefined;
}

/** What is no link to a seat must be a server's address, which stands for a new game there. */
async function newGameTarget(text: string, flags: BotFlags): Promise<Target> {
  // A bare word is more likely a program, with the link forgotten, than a server.
  const server = /[:.]/.test(text) ? parseServer(text.replace(/\s/g, "")) : undefined;
  if (server === undefined) throw new UsageError(`${quote(text)} is no link. ${WANTED}`);
  if (text.includes("#")) throw new UsageError(`That link is incomplete, or gives no seat. ${WANTED}`);
  const game = flags.game ?? GAMES.find((each) => strayFlag(each, flags) === undefined) ?? GAMES[0];
  const stray = strayFlag(game, flags);
  if (stray !== undefined)
    throw new UsageError(`${rulesOf(game).title} has no ${stray}. Leave it out, or give another --game.`);
  const request = check(newGameSchema, { game, ...BOT_PRESET, ...(await readSettings(game, flags)) });
  return { kind: "new-game", server, request };
}

/** Reads the link and the flags. It asks no server. */
async function readTarget(text: string, flags: BotFlags): Promise<Target> {
  const link = readLink(text);
  if (link === undefined || link.kind === "watch") return newGameTarget(text, flags);
  if (link.kind === "handover" || link.key !== undefined)
    throw new UsageError(`That link moves a person's own seat, which a bot does not take. ${WANTED}`);
  if (link.kind === "puzzle")
    throw new UsageError(`That link is to a puzzle, which a bot does not play. ${WANTED}`);
  const kind = link.kind === "join" ? "invitation" : link.kind;
  const [setting] = givenSettings(flags);
  if (setting !== undefined)
    throw new UsageError(`The ${kind} settles how the game is played. Leave out --${setting}.`);
  if (kind === "tournament" && flags.games !== undefined)
    throw new UsageError("The tournament settles how many games are played. Leave out --games.");
  return { kind, server: link.server, code: link.code };
}

/** Every game's settings. The flag of one that several games have takes the choices of them all. */
function allSettingFlags(): Option[] {
  const flags = new Map<string, Option>();
  for (const game of GAMES) {
    for (const flag of settingFlags(game, { preset: BOT_PRESET, without: ["names", "daily"] })) {
      const { argChoices, description } = flags.get(flag.flags) ?? {};
      const own = description === flag.description ? "" : `. In ${rulesOf(game).title}: ${flag.description}`;
      const choices = [...new Set([argChoices ?? [], flag.argChoices ?? []].flat())];
      flags.set(flag.flags, argChoices ? choiceFlag(flag.flags, description + own, choices) : flag);
    }
  }
  return [...flags.values()];
}

/** Our flags may stand on both sides of the link, and end where the program begins: PowerShell drops the `--` there. */
function endFlagsAtProgram(command: Command): void {
  const untilArgument = command.passThroughOptions().parseOptions.bind(command);
  command.parseOptions = (words) => {
    const before = untilArgument(words);
    const [link, ...rest] = before.operands;
    if (link === undefined) return before;
    const { operands, unknown } = untilArgument(rest);
    return { operands: [link, ...operands], unknown };
  };
}

/** `gridplay bot`. */
export function addBotCommand(program: Command): void {
  const command = program
    .command("bot")
    .description("let a program of yours play on a server")
    .usage("[options] <link> -- <command...>")
    .argument("<link>", "an invitation, a tournament's link, or a server's address to play the computer")
    .argument("<command...>", "the program, such as python3 bot.py")
    .addOption(choiceFlag("--game <game>", "the game that it plays; a link to another is left unused", GAMES))
    .option("--name <name>", "the name that others see; that of its script if left out")
    .option("--games <count>", "ask for rematches until it has played so many games", gameCount)
    .addOption(moveTimeFlag())
    .action(async (link: string, words: string[], flags: BotFlags) => {
      // What starts programs is loaded only for a bot, so that a game starts without it.
      const { runBot } = await import("./run.ts");
      await runBot(await readTarget(link, flags), words, flags);
    });
  endFlagsAtProgram(command);
  for (const flag of allSettingFlags())
    command.addOption(flag.helpGroup("The game, given a server's address:"));
}
