import { didYouMean, GAMES, type GameName, listOf, PRACTICE, quote } from "@gridplay/core";
import { check, type NewGame, newGameSchema, parseServer, readLink } from "@gridplay/protocol";
import { openDaily } from "@gridplay/tui";
import { type Command, InvalidArgumentError, Option } from "commander";
import { followLink, openMenu, type PlayFlags, play, reviewFile, startGame } from "./play.ts";
import { readSettings, settingFlags } from "./settings.ts";
import { wordFlags } from "./words.ts";

/** A command that goes straight into a game, and the settings that it starts from. */
interface GameCommand {
  readonly name: string;
  readonly description: string;
  readonly preset?: Partial<NewGame>;
}

const GAME_COMMANDS: Record<GameName, readonly GameCommand[]> = {
  battleship: [
    { name: "battleship", description: "play Battleship" },
    {
      name: "practice",
      description: "sink a fleet that is in view and does not shoot back",
      preset: PRACTICE,
    },
  ],
  myscrabble: [{ name: "myscrabble", description: "play the word game" }],
};

export function plainFlag(): Option {
  return new Option("--plain", "play line by line, for screen readers and scripts");
}

export function serverFlag(): Option {
  return new Option("--server <url>", "play on a Gridplay server, as you must against a friend").argParser(
    (text) => {
      const server = parseServer(text);
      if (server === undefined)
        throw new InvalidArgumentError("Give the server's address, such as http://192.168.1.5:4747.");
      return server;
    },
  );
}

export function withFlags(command: Command, flags: readonly Option[]): Command {
  for (const flag of flags) command.addOption(flag);
  return command;
}

function addGame(program: Command, game: GameName, { name, description, preset }: GameCommand): void {
  withFlags(program.command(name), [
    ...settingFlags(game, { preset }),
    serverFlag(),
    ...wordFlags(),
    plainFlag(),
  ])
    .description(description)
    .action(async (_, command: Command) => {
      const flags = command.optsWithGlobals<PlayFlags>();
      const request = { game, ...preset, ...(await readSettings(game, flags)) };
      return startGame(check(newGameSchema, request), flags);
    });
}

/** The menu, the ways straight into a game or a puzzle, and the commands that take a link or a file. */
export function addPlayCommands(program: Command): void {
  for (const game of GAMES) for (const command of GAME_COMMANDS[game]) addGame(program, game, command);

  withFlags(program.command("daily"), [serverFlag(), plainFlag()])
    .description("play today's two puzzles, or an earlier day's")
    .argument("[game]", `${listOf(GAMES, "or")}; without it, you choose`)
    .argument("[day]", "yesterday, or a date such as 2026-12-25")
    .action((_game, _day, _flags, command: Command) =>
      play(command.optsWithGlobals(), (lobby) => openDaily(lobby, command.args)),
    );

  withFlags(program.command("progress"), [serverFlag()])
    .description("print your streak, wins and best words")
    .action((_, command: Command) =>
      play({ ...command.optsWithGlobals(), plain: true }, async () => ({ kind: "progress" })),
    );

  withFlags(program.command("join"), [
    new Option("--name <name>", "the name that the others see"),
    plainFlag(),
  ])
    .description("join a game or a tournament by its link")
    .argument("<link>", "the whole link, in quotes")
    .action((link: string, { name }: { name?: string }, command: Command) =>
      followLink(link, { command: "join", name }, command.optsWithGlobals()),
    );

  withFlags(program.command("watch"), [plainFlag()])
    .description("watch a game or a tournament by its link")
    .argument("<link>", "the whole link, in quotes")
    .action((link: string, _, command: Command) =>
      followLink(link, { command: "watch" }, command.optsWithGlobals()),
    );

  withFlags(program.command("review"), [...wordFlags(), plainFlag()])
    .description("step through an exported game")
    .argument("<file>", "a file that export has written")
    .action((file: string, _, command: Command) =>
      readLink(file)
        ? followLink(file, { command: "watch" }, command.optsWithGlobals())
        : reviewFile(file, command.optsWithGlobals()),
    );

  withFlags(program, [serverFlag(), ...wordFlags(), plainFlag()])
    .allowExcessArguments()
    .action((flags: PlayFlags) => {
      const [word] = program.args;
      if (word === undefined) return openMenu(flags);
      if (readLink(word) && program.args.length === 1) return followLink(word, { command: "join" }, flags);
      const names = program.commands.map((command) => command.name());
      return program.error(`error: there is no command ${quote(word)}.${didYouMean(word, names)}`);
    });
}
