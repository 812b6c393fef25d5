/*
 * Writes a database, exported games and a backup as this version saves them, with what they hold. Run it when a format gets
 * a new version. The folders of earlier versions stay as they are, so that the tests keep proving that they open.
 */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createComputer } from "@gridplay/ai/computer";
import { extendClock, layoutOf, localDay, PRACTICE, timeOut } from "@gridplay/core";
import type { Dictionary } from "@gridplay/dictionary";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { LOCAL_PLAYER, LocalHost, Referee, startPairedGame } from "@gridplay/host";
import { makeOwnPuzzle } from "@gridplay/host/own-puzzle";
import {
  BOAT,
  battleView,
  beginBattle,
  dictionaryOf,
  fightOut,
  SMALL_BATTLE,
  WORD_GAME,
} from "@gridplay/host/testing";
import {
  formatBackup,
  formatRecord,
  GAME_FORMAT,
  type Game,
  newGameId,
  newWatchCode,
} from "@gridplay/protocol";
import { openSqliteStore } from "../src/index.ts";
import { SCHEMA_VERSION } from "../src/migrations.ts";

const folder = join(import.meta.dirname, "..", "fixtures", `schema-${SCHEMA_VERSION}-format-${GAME_FORMAT}`);
// This fails if the folder exists: a fixture must never be written again by a later version.
mkdirSync(folder);

const path = join(folder, "gridplay.db");
const store = await openSqliteStore(path);
const dictionary = await loadBuiltIn();
const { trie } = dictionary;
const computer = createComputer(async () => ({ words: trie, common: trie, everyday: trie }));
let clock = Date.now();
const now = (): number => (clock += 1000);
const referee = new Referee({ store, computer, dictionary: async () => dictionary, now });
const host = new LocalHost(referee, { ...LOCAL_PLAYER, name: "Zoë" });

async function playHints(game: Game, moves: number): Promise<Game> {
  for (let played = 0; played < moves; played++)
    await host.move(game.id, (await host.hint(game.id)).move, undefined, 700);
  return host.open(game.id);
}

async function exportGame({ id, view }: Game): Promise<void> {
  writeFileSync(join(folder, `${view.game}.gridplay.json`), formatRecord(await host.record(id)));
}

const ranked = await fightOut(host, await beginBattle(host, { ...SMALL_BATTLE, map: "random" }));
const settingUp = (await host.move(ranked.id, { type: "rematch" })).view.rematch.id ?? "";
await exportGame(ranked);

const [ship] = battleView(await host.move(settingUp, { type: "shuffle" })).own.ships;
if (ship === undefined) throw new Error("A shuffle places every ship.");
await host.move(settingUp, { type: "remove", at: ship.at });
const place = { ship: ship.ship, at: ship.at, orientation: ship.orientation };
const tagged = await host.move(settingUp, { type: "put", ...place, tags: ["Flagship", "旗艦"] });
await host.savePattern("Île", layoutOf(battleView(tagged)));

await playHints(await host.create({ game: "battleship", ...PRACTICE, seed: 1 }), 3);
await playHints(await host.create({ game: "myscrabble", opponent: "easy", seed: 1 }), 3);

// A local player cannot start a game against a friend, so the referee seats them.
const invitation = await referee.draft({ ...WORD_GAME, opponent: "friend" }, [LOCAL_PLAYER.id, null]);
const friendly = await host.open((await referee.saveNew(invitation)).id);
const friend = { id: "friend", name: "Player 2" };
await store.addPlayer(friend, "the hash of a token");
await new LocalHost(referee, friend).join(friendly.invite ?? "");
await host.move(friendly.id, BOAT);
await host.move(friendly.id, { type: "quit" });
await new LocalHost(referee, friend).remove(friendly.id);
await exportGame(friendly);

const today = localDay(clock);
await fightOut(host, await host.create({ game: "battleship", daily: today }));
await playHints(await host.create({ game: "myscrabble", daily: today }), 7);

// A game with a list of its own, and one that has had to change its list. Each leaves a copy.
const german = dictionaryOf("Wörter.txt", "schön - beautiful", "müde - tired", "Mädchen", "Straße");
const hostWith = (list: Dictionary): LocalHost =>
  new LocalHost(new Referee({ store, computer, dictionary: async () => list, now }));
const board = [".ÜDE....", ".CHÖN...", ...Array<string>(6).fill("........")];
const changed = await hostWith(dictionaryOf("lost.txt", "müde", "Mädchen")).create({
  game: "myscrabble",
  board,
});
await store.deleteItems("server", "wordLists");
for (const { id } of [changed, await hostWith(german).create({ game: "myscrabble", board })])
  await hostWith(german).move(id, { type: "place", letter: "M", x: 1, y: 1 });

const sea = "boat sail mast deck rope tide wave reef gull anchor".split(" ");
const puzzle = await makeOwnPuzzle(
  dictionaryOf("sea.txt", ...sea.map((word) => `${word} - a ${word}`)),
  computer,
);
await playHints(await host.create({ game: "myscrabble", puzzle }), 2);

const id = newGameId(now());
const settings = { ...WORD_GAME, clock: 60 };
await startPairedGame(referee, {
  id,
  watch: newWatchCode(id),
  pairing: { code: "tournament-abcdefghjk", round: 1, rounds: 3 },
  settings,
  players: [friend.id, LOCAL_PLAYER.id],
  names: ["Bo", "Zoë"],
});
await referee.change(id, ({ state }) => ({ events: [...extendClock(state, 9000), ...timeOut(state)] }));
writeFileSync(join(folder, "backup.json"), formatBackup(await host.backup()));

const contents = {
  games: (await host.list()).games,
  patterns: await host.patterns(),
  highScores: await host.highScores("accuracy"),
  gamesLearned: (await host.learned()).games,
  progress: await host.progress(today),
};
writeFileSync(join(folder, "contents.json"), `${JSON.stringify(contents)}\n`);
await store.close();
for (const suffix of ["-wal", "-shm"]) rmSync(path + suffix, { force: true });
