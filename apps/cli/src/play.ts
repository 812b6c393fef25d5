import { findServer } from "@gridplay/client";
import {
  didYouMean,
  GAMES,
  type GameName,
  listOf,
  type NewGame,
  newGameSchema,
  PRACTICE,
  quote,
  replay,
  rulesOf,
} from "@gridplay/core";
import { describeDictionary } from "@gridplay/dictionary/base";
import { LocalHost, MemoryStore, type Reviewer, reviewRecord } from "@gridplay/host";
import { check, MAX_RECORD_BYTES, messageOf, parseRecord, readLink } from "@gridplay/protocol";
import { openSqliteStore } from "@gridplay/store";
import {
  type Console,
  canDrawScreen,
  type LinkUse,
  type Opening,
  openDaily,
  openLink,
  Places,
  playLines,
} from "@gridplay/tui";
import { type Command, Option } from "commander";
import { databasePath, preferenceFile, UNSAVED_MARKS } from "./data-folder.ts";
import { plainFlag, serverFlag, type WordFlags, withFlags, wordFlags } from "./flags.ts";
import { rememberedServers } from "./servers.ts";
import { hasWords, readSettings, settingFlags } from "./settings.ts";
import { loadOwnWords, startReferee } from "./thinking.ts";
import { readUserFile, UsageError } from "./usage.ts";

const SERVERS_WORDS = "A game on a server uses the server's word list.";

/** The flags that every way of playing has. */
export interface PlayFlags extends WordFlags {
  readonly plain?: boolean;
  readonly server?: string;
}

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

/** The terminal, or the pipes, that the command was started with. */
export function thisConsole(): Console {
  return { input: process.stdin, output: process.stdout, env: process.env };
}

/** What can fail for a bad flag happens in `open`, before the screen is taken over. */
export async function play(
  flags: PlayFlags,
  open: (places: Places, reviewer: Reviewer) => Promise<Opening>,
): Promise<void> {
  const console = thisConsole();
  const ownWords = await loadOwnWords(flags);
  // Where nothing can be saved, the player is told so and plays on.
  const store = await openSqliteStore(databasePath()).catch((error) => new MemoryStore(messageOf(error)));
  const { referee, close } = startReferee(store, {
    ownWords,
    playOnUnsaved: true,
    unsavedMarks: UNSAVED_MARKS,
  });
  try {
    const notices = ownWords ? [describeDictionary(ownWords)] : [];
    if (ownWords && flags.server !== undefined)
      notices.push("Games on the server use its word list, not this one.");
    const places = new Places({
      local: new LocalHost(referee),
      servers: rememberedServers(),
      preferences: preferenceFile(),
      server: flags.server && (await findServer(flags.server)),
      notices,
      unsaved: store.unsaved,
    });
    const opening = await open(places, referee);
    if (flags.plain || !canDrawScreen(console)) return await playLines(console, places, opening);
    // Only the screen needs blessed.
    const { playOnScreen } = await import("@gridplay/tui/screen");
    await playOnScreen(console, places, opening);
  } finally {
    await referee.saveAgain();
    await close();
  }
}

/** `entry` is the word of the entry to choose at once. */
export function openMenu(flags: PlayFlags, entry?: string): Promise<void> {
  return play(flags, async () => ({ kind: "menu", entry }));
}

function refuseFlag(flag: string, value: unknown, reason: string): void {
  if (value !== undefined) throw new UsageError(`${reason} Leave out ${flag}.`);
}

export function followLink(link: string, use: LinkUse, flags: PlayFlags): Promise<void> {
  const read = readLink(link);
  const whole = read?.kind === "puzzle" ? "That link carries the whole puzzle." : undefined;
  refuseFlag("--server", flags.server, whole ?? "The link names its server.");
  refuseFlag("--words", flags.words, whole ?? SERVERS_WORDS);
  if (whole || read?.kind === "watch" || read?.kind === "handover" || read?.key !== undefined)
    refuseFlag("--name", use.name, "That link gives nobody a new name.");
  return play(flags, (places) => openLink(places, link, use));
}

/** A link in place of the file is one to watch. */
async function reviewFile(path: string, flags: PlayFlags): Promise<void> {
  if (readLink(path)) return followLink(path, { command: "watch" }, flags);
  const record = parseRecord(await readUserFile("game file", path, MAX_RECORD_BYTES), `The file "${path}"`);
  const { game } = replay(record.entries.map(({ event }) => event));
  if (!hasWords(game)) refuseFlag("--words", flags.words, `${rulesOf(game).title} has no words.`);
  return play(flags, async (places, reviewer) => ({
    kind: "review",
    host: places.home.host,
    review: (onProgress) => reviewRecord(record, reviewer, onProgress),
  }));
}

function addGame(program: Command, game: GameName, { name, description, preset }: GameCommand): void {
  const settings = settingFlags(game, { preset });
  withFlags(program.command(name), [...settings, serverFlag(), ...wordFlags(), plainFlag()])
    .description(description)
    .action(async (flags: PlayFlags) => {
      const request = check(newGameSchema, { game, ...preset, ...(await readSettings(game, flags)) });
      if (flags.server !== undefined) refuseFlag("--words", flags.words, SERVERS_WORDS);
      return play(flags, (places) => places.create(request));
    });
}

/** The menu, the ways straight into a game or a puzzle, and the commands that take a link or a file. */
export function addPlayCommands(program: Command): void {
  for (const game of GAMES) for (const command of GAME_COMMANDS[game]) addGame(program, game, command);

  withFlags(program.command("daily"), [serverFlag(), plainFlag()])
    .description("play today's two puzzles, or an earlier day's")
    .argument("[game]", `${listOf(GAMES, "or")}; without it, you choose`)
    .argument("[day]", "yesterday, or a date such as 2026-12-25")
    .action((_game, _day, flags: PlayFlags, command: Command) =>
      play(flags, (places) => openDaily(places, command.args)),
    );

  withFlags(program.command("progress"), [serverFlag()])
    .description("print your streak, wins and best words")
    .action((flags: PlayFlags) => openMenu({ ...flags, plain: true }, "progress"));

  withFlags(program.command("join"), [new Option("--name <name>", "the name that others see"), plainFlag()])
    .description("join a game or a tournament, or open a puzzle, by its link")
    .argument("<link>", "the whole link, in quotes")
    .action((link: string, flags: PlayFlags & { name?: string }) =>
      followLink(link, { command: "join", name: flags.name }, flags),
    );

  withFlags(program.command("watch"), [plainFlag()])
    .description("watch a game or a tournament by its link")
    .argument("<link>", "the whole link, in quotes")
    .action((link: string, flags: PlayFlags) => followLink(link, { command: "watch" }, flags));

  withFlags(program.command("review"), [...wordFlags(), plainFlag()])
    .description("step through an exported game")
    .argument("<file>", "a file that export has written")
    .action(reviewFile);

  withFlags(program, [serverFlag(), ...wordFlags(), plainFlag()]).action((flags: PlayFlags) => {
    const [word] = program.args;
    if (word === undefined) return openMenu(flags);
    if (readLink(word) && program.args.length === 1) return followLink(word, { command: "join" }, flags);
    const names = program.commands.map((command) => command.name());
    return program.error(`error: there is no command ${quote(word)}.${didYouMean(word, names)}`);
  });
}
