import { loadBuiltIn } from "@gridplay/dictionary/node";
import { createComputer, LocalHost, MemoryStore, Referee } from "@gridplay/host";
import type { NewGame } from "@gridplay/protocol";
import type { Console } from "../src/console.ts";
import { Lobby, type OpenGame } from "../src/lobby.ts";
import { playOnScreen } from "../src/screen/index.ts";

const dictionary = await loadBuiltIn();
const { trie } = dictionary;
const computer = createComputer(async () => ({ words: trie, common: trie, everyday: trie }));

/** Opens the real screen on a new game that is not saved, with no pauses. Ctrl-C closes it. */
export async function openDemo(
  console: Console,
  request: NewGame,
): Promise<OpenGame & { finished: Promise<void> }> {
  const referee = new Referee({ store: new MemoryStore(), computer, dictionary: async () => dictionary });
  const local = new LocalHost(referee);
  const lobby = new Lobby({ local, servers: { known: () => [], connect: () => local } });
  const open = await lobby.create(request);
  return { ...open, finished: playOnScreen(console, lobby, { kind: "game", ...open }, 0) };
}
