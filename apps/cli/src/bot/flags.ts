import { GAMES } from "@gridplay/core";
import { type Command, Option } from "commander";
import { settingFlags } from "../settings.ts";
import { choiceFlag, wholeNumber } from "../usage.ts";
import { moveTimeFlag } from "./move-time.ts";
import { BOT_PRESET, type BotFlags } from "./options.ts";

const MOST_GAMES = 1_000_000;

/** Every game's settings. Of one that several games have, the first game's flag stands for all. */
function allSettingFlags(): Option[] {
  const flags = GAMES.flatMap((game) =>
    settingFlags(game, { preset: BOT_PRESET, without: ["names", "daily"] }),
  );
  return flags.filter((flag, index) => flags.findIndex(({ long }) => long === flag.long) === index);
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
    .addOption(
      new Option("--games <count>", "ask for rematches until it has played so many games").argParser(
        wholeNumber(1, MOST_GAMES),
      ),
    )
    .addOption(moveTimeFlag())
    .action(async (link: string, words: string[], flags: BotFlags) => {
      const { runBot } = await import("./run.ts");
      await runBot(link, words, flags);
    });
  endFlagsAtProgram(command);
  for (const flag of allSettingFlags())
    command.addOption(flag.helpGroup("The game, given a server's address:"));
}
