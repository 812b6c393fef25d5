import type { BuiltInLists } from "@gridplay/ai";
import type { Dictionary } from "@gridplay/dictionary/base";
import commonUrl from "@gridplay/dictionary/common.txt?url";
import everydayUrl from "@gridplay/dictionary/everyday.txt?url";
import wordsUrl from "@gridplay/dictionary/words.txt?url";
import { type Database, once } from "./database.ts";
import type { OwnList } from "./word-files.ts";

/** The word list in use, as the settings show it. */
interface WordListReport {
  /** The player's own list; null for the built-in one. */
  readonly file: File | null;
  readonly keepCapitals: boolean;
  /** How many words were taken and skipped, and a warning if the list could not be kept. */
  readonly description: string;
}

const BUILT_IN = { file: null, keepCapitals: false, description: "The built-in list is in use." };
const NOT_KEPT = " This browser cannot save that choice, so it lasts only until the page is closed.";

const files = (): Promise<typeof import("./word-files.ts")> => import("./word-files.ts");
const download = async (url: string): Promise<Dictionary> => (await files()).download(url);

/** The built-in word lists, and the player's own. Nothing is loaded until a game asks for it. */
export class WordLists {
  readonly #database: Database | undefined;
  readonly #onChange: () => void;
  readonly #otherTabs = new BroadcastChannel("gridplay-word-list");
  readonly builtIn = once(() => download(wordsUrl));
  readonly #weak = once(() => Promise.all([download(commonUrl), download(everydayUrl)]));
  #own = once(() => this.#readKept());

  constructor(database: Database | undefined, onChange: () => void) {
    this.#database = database;
    this.#onChange = onChange;
    this.#otherTabs.onmessage = () => this.reload();
  }

  async dictionary(): Promise<Dictionary> {
    return (await this.#own())?.dictionary ?? this.builtIn();
  }

  async vocabulary(list = this.dictionary()): Promise<BuiltInLists> {
    const [words, [common, everyday]] = await Promise.all([list, this.#weak()]);
    return { words: words.trie, common: common.trie, everyday: everyday.trie };
  }

  async report(): Promise<WordListReport> {
    const { file, keepCapitals, description } = (await this.#own()) ?? BUILT_IN;
    return { file, keepCapitals, description };
  }

  /** A file that cannot be played with is refused, and the list in use stays. */
  async use(file: File | null, keepCapitals: boolean): Promise<WordListReport> {
    const own = file ? await (await files()).readOwn(file, keepCapitals) : undefined;
    this.#own = async () => own;
    this.#onChange();
    const isKept = await this.#keep(own).catch(() => false);
    const report = await this.report();
    return isKept ? report : { ...report, description: report.description + NOT_KEPT };
  }

  /** Goes back to the list that the database has. */
  reload(): void {
    this.#own = once(() => this.#readKept());
    this.#onChange();
  }

  async #readKept(): Promise<OwnList | undefined> {
    const kept = await this.#database?.()
      .then((database) => database.get("files", "word-list"))
      .catch(() => undefined);
    return kept && (await files()).readOwn(new File([kept.bytes], kept.name), kept.keepCapitals ?? false);
  }

  async #keep(own: OwnList | undefined): Promise<boolean> {
    const database = await this.#database?.();
    if (database === undefined) return false;
    if (own) {
      const { file, keepCapitals } = own;
      // Safari's private windows store bytes, but no files.
      const bytes = new Uint8Array(await file.arrayBuffer());
      await database.put("files", { name: file.name, bytes, keepCapitals }, "word-list");
    } else await database.delete("files", "word-list");
    this.#otherTabs.postMessage(null);
    return true;
  }
}
