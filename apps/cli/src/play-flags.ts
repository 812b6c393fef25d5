import {
  type BattleshipOptions,
  didYouMean,
  MYSCRABBLE_OPPONENTS,
  type MyScrabbleOptions,
  PRACTICE,
  quote,
} from "@gridplay/core";
import { parseServer } from "@gridplay/tui";
import { type Command, InvalidArgumentError, Option } from "commander";
import { joinGame, openMenu, type PlayFlags, reviewFile, startGame } from "./play.ts";
import { battleshipFlag, boardFlag, rackFlags, readBoard, wordsFlag } from "./settings.ts";
import { choiceFlag, switchFlag } from "./usage.ts";

interface GameFlags extends PlayFlags {
  readonly seed?: string;
  readonly names?: string[];
}

function plainFlag(): Option {
  return new Option("--plain", "play line by line, for screen readers and scripts");
}

function serverFlag(): Option {
  return new Option("--server <url>", "play on a Gridplay server, as you must against a friend").argParser(
    (text) => {
      const server = parseServer(text);
      if (server === undefined)
        throw new InvalidArgumentError("Give the server's address, such as http://192.168.1.5:4747.");
      return server;
    },
  );
}

function withFlags(command: Command, flags: readonly Option[]): Command {
  for (const flag of flags) command.addOption(flag);
  return command;
}

function addGame(program: Command, name: string, description: string, settings: readonly Option[]): Command {
  const names = new Option("--names <names...>", "the players' names, such as Ann,Bo").argParser(
    (text, earlier: string[] = []) => [...earlier, ...text.split(",")],
  );
  const seed = new Option("--seed <seed>", "the same seed and moves give the same game");
  const flags = [...settings, names, seed, serverFlag(), wordsFlag(), plainFlag()];
  return withFlags(program.command(name).description(description), flags);
}

function addBattleship(program: Command, name: string, description: string, preset: BattleshipOptions): void {
  const settings = (["rules", "size", "map", "opponent", "letters"] as const).map((setting) =>
    battleshipFlag(setting, preset),
  );
  const open = switchFlag("open", "draw the computer's ships");
  addGame(program, name, description, [...settings, open]).action((_, command: Command) => {
    const { plain, server, words, ...given } = command.optsWithGlobals<GameFlags & BattleshipOptions>();
    return startGame({ game: "battleship", ...preset, ...given }, { plain, server, words });
  });
}

function addMyScrabble(program: Command): void {
  const opponent = choiceFlag(
    "--opponent <opponent>",
    "who you play against; hotseat if left out",
    MYSCRABBLE_OPPONENTS,
  );
  const settings = [opponent, ...rackFlags(), boardFlag()];
  addGame(program, "myscrabble", "play the word game", settings).action(async (_, command: Command) => {
    type Flags = GameFlags & Omit<MyScrabbleOptions, "board"> & { board?: string };
    const { plain, server, words, board, ...given } = command.optsWithGlobals<Flags>();
    return startGame(
      { game: "myscrabble", ...given, board: await readBoard(board) },
      { plain, server, words },
    );
  });
}

/** The menu, the three ways straight into a game, `join` and `review`. */
export function addPlayCommands(program: Command): void {
  addBattleship(program, "battleship", "play Battleship", {});
  addBattleship(program, "practice", "sink a fleet that is in view and does not shoot back", PRACTICE);
  addMyScrabble(program);

  withFlags(program.command("join"), [
    new Option("--name <name>", "the name that your friend sees"),
    plainFlag(),
  ])
    .description("take the seat that an invitation or a handover link gives")
    .argument("<link>", "the whole link, in quotes")
    .action((link: string, { name }: { name?: string }, command: Command) =>
      joinGame(link, name, command.optsWithGlobals()),
    );

  withFlags(program.command("review"), [wordsFlag(), plainFlag()])
    .description("step through an exported game")
    .argument("<file>", "a file that export has written")
    .action((file: string, _, command: Command) => reviewFile(file, command.optsWithGlobals()));

  withFlags(program, [serverFlag(), wordsFlag(), plainFlag()])
    .allowExcessArguments()
    .action((flags: PlayFlags) => {
      const [word] = program.args;
      if (word === undefined) return openMenu(flags);
      const names = program.commands.map((command) => command.name());
      return program.error(`error: there is no command ${quote(word)}.${didYouMean(word, names)}`);
    });
}
