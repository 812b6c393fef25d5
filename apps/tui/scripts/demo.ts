import { createComputer } from "@gridplay/ai/computer";
import type { NewGame } from "@gridplay/core";
import { loadBuiltIn } from "@gridplay/dictionary/node";
import { LocalHost, MemoryStore, Referee } from "@gridplay/host";
import type { Console } from "../src/console.ts";
import { Places, type ToGame } from "../src/places.ts";
import { playOnScreen } from "../src/screen/index.ts";
import { NO_SERVERS } from "../src/testing.ts";

const dictionary = await loadBuiltIn();
const { trie } = dictionary;
const computer = createComputer(async () => ({ words: trie, common: trie, everyday: trie }));

/** Opens the real screen on a new game that is not saved, with no pauses. Ctrl-C closes it. */
export async function openDemo(
  console: Console,
  request: NewGame,
): Promise<ToGame & { finished: Promise<void> }> {
  const referee = new Referee({ store: new MemoryStore(), computer, dictionary: async () => dictionary });
  const places = new Places({ local: new LocalHost(referee), servers: NO_SERVERS });
  const open = await places.create(request);
  return { ...open, finished: playOnScreen(console, places, open, 0) };
}
