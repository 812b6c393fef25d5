import {
  A_TO_Z,
  alphabetOf,
  applyEvent,
  BOARD_SIZE,
  type CommonEvent,
  calculateScore,
  carriedWords,
  ENGLISH_TILES,
  type GameState,
  type Lexicon,
  languageOf,
  markOf,
  quote,
  SHORTEST_WORD,
  spell,
  type WordListMark,
} from "@gridplay/core";
import {
  isBuiltIn,
  type PackedList,
  type PlayableList,
  packDictionary,
  unpackDictionary,
} from "@gridplay/dictionary/base";
import { findLanguage } from "@gridplay/dictionary/languages";
import type { Definition, Meanings } from "@gridplay/dictionary/meanings";
import { HostError, type WordVerdict } from "@gridplay/protocol";
import type { Store } from "../storage/store.ts";

/** Where word lists and meanings come from. */
export interface WordSources {
  /** The list for new games. It is asked for only in MyScrabble, and often: keep it once it is loaded. */
  readonly dictionary: () => Promise<PlayableList>;
  /** The built-in words, where `dictionary` may be another list. */
  readonly builtIn?: () => Promise<PlayableList>;
  /** What English words mean. Without it, only a list's own definitions are known. */
  readonly meanings?: Meanings;
}

/** The words that a game goes on with, and the event that puts them in the place of a list that is missing. */
interface WordsInPlay {
  readonly lexicon: Lexicon;
  readonly change?: Extract<CommonEvent, { type: "listChanged" }>;
}

/** A list's name for a sentence. */
export function nameOf({ id, name }: WordListMark): string {
  return isBuiltIn(id) ? "the built-in list" : quote(name);
}

/** A game's list for a sentence, with its language if that is known. */
export function describeList({ name, language }: WordListMark): string {
  return `the word list ${quote(name)}${language ? ` (${findLanguage(language)?.name ?? language})` : ""}`;
}

/** A list as games had it before they had tiles of their own: in the English ones, with all accents folded. */
function folded(list: PlayableList): PlayableList {
  const playable = new RegExp(`^[A-Z]{${SHORTEST_WORD},${BOARD_SIZE}}$`);
  const words = Array.from(list.words(), (word) => spell(word, A_TO_Z)).filter((word) => playable.test(word));
  const meanings = Array.from(list.meanings, ([word, meaning]) => [spell(word, A_TO_Z), meaning] as const);
  return unpackDictionary({ ...list, tiles: ENGLISH_TILES, words: words.join("\n"), meanings });
}

function unpacked(copy: unknown): PlayableList | undefined {
  try {
    return unpackDictionary(copy as PackedList);
  } catch {
    return undefined;
  }
}

/** Finds each game's own word list, and keeps copies in the store so that it can. */
export class GameLists {
  readonly inUse: () => Promise<PlayableList>;
  readonly builtIn: () => Promise<PlayableList>;
  readonly #english: Meanings;
  readonly #store: Store;
  readonly #owner: string;
  readonly #neededIds: (() => Promise<readonly string[]>) | undefined;
  readonly #copies = new Map<string, Promise<PlayableList | undefined>>();
  readonly #folded = new WeakMap<PlayableList, PlayableList>();
  readonly #kept = new WeakSet<PlayableList>();

  /** With `neededIds`, as on a device, the copies of other lists are dropped whenever a new one is kept. */
  constructor(sources: WordSources, store: Store, neededIds?: () => Promise<readonly string[]>) {
    this.inUse = sources.dictionary;
    this.builtIn = sources.builtIn ?? sources.dictionary;
    this.#english = sources.meanings ?? (async () => null);
    this.#store = store;
    // A terminal and a server may share a database.
    this.#owner = neededIds ? "device" : "server";
    this.#neededIds = neededIds;
  }

  /** The list with an id: the built-in one, that in use, or a copy. */
  async find(id: string): Promise<PlayableList | undefined> {
    if (isBuiltIn(id)) return this.builtIn();
    const inUse = await this.inUse();
    if (inUse.id === id) return inUse;
    const copy = this.#copies.get(id) ?? this.#readCopy(id);
    // Games that ask at once share one read. A copy that is missing may come later.
    this.#copies.set(id, copy);
    if (!(await copy.catch(() => undefined))) this.#copies.delete(id);
    return copy;
  }

  /** The list with an id, or without one that in use. */
  async get(id?: string): Promise<PlayableList> {
    const list = await (id === undefined ? this.inUse() : this.find(id));
    if (list) return list;
    throw new HostError("missing-word-list", "There is no copy of that word list here. Load it first.");
  }

  /** What a word game is played with. Throws if its list is missing, and that in use has other tiles. */
  async wordsOf(state: Extract<GameState, { game: "myscrabble" }>): Promise<WordsInPlay> {
    const { wordList } = state;
    const carried = carriedWords(wordList);
    if (carried) return { lexicon: carried };
    const list =
      (await (state.puzzle ? this.builtIn() : this.find(wordList.id))) ?? (await this.#standIn(wordList));
    if (list?.trie.alphabet === alphabetOf(state.tiles)) {
      if (!state.puzzle && list.id !== wordList.id && !isBuiltIn(wordList.id))
        return { lexicon: list.trie, change: { type: "listChanged", wordList: markOf(list) } };
      // An old or a restored game has no copy of its list yet.
      if (state.phase !== "ended") await this.keep(wordList.id);
      return { lexicon: list.trie };
    }
    const message = `This game needs ${describeList(wordList)}, of which there is no copy here. Load that list to go on.`;
    throw new HostError("missing-word-list", message);
  }

  /** A game as its next letter will find it: with the list that takes the place of a missing one. Throws as `wordsOf` does. */
  async withStandIn(state: GameState): Promise<GameState> {
    const { change } = "wordList" in state ? await this.wordsOf(state) : {};
    return change ? applyEvent(state, change) : state;
  }

  /** Keeps a copy of the list with this id, unless it is the built-in one. Where the store fails, the next call tries again. */
  async keep(id: string, { isForNewGame = false } = {}): Promise<void> {
    const list = isBuiltIn(id) ? undefined : await this.find(id);
    // On a device, another terminal or tab may have dropped the copy since.
    if (list === undefined || (this.#kept.has(list) && !(isForNewGame && this.#neededIds))) return;
    this.#copies.set(id, Promise.resolve(list));
    this.#kept.add(list);
    await this.#writeCopy(list).catch(() => this.#kept.delete(list));
  }

  /** What a list says of a word. Meanings that cannot be read are refused, not taken for none. */
  async judge(typed: string, id?: string): Promise<WordVerdict> {
    const list = await this.get(id);
    const word = spell(typed, list.trie.alphabet);
    if (!list.trie.has(word)) return { word, valid: false, score: 0, definition: null };
    const definition = await this.#meaningIn(list, word).catch((cause: unknown) => {
      const message = `${word} is in the word list, but its meaning could not be loaded. Try again.`;
      throw new HostError("unavailable", message, { cause });
    });
    return { word, valid: true, score: calculateScore(word, list), definition };
  }

  /** The meaning of a word that has been scored with a list. The built-in one need not be loaded for it. */
  async meaningOf(word: string, id: string | undefined): Promise<Definition | null> {
    if (id === undefined || isBuiltIn(id)) return this.#english(word);
    return this.#meaningIn(await this.get(id), word);
  }

  /** What the list in use has to offer in the place of a missing one. Folded, it may be the very list of an old game. */
  async #standIn(missing: WordListMark): Promise<PlayableList | undefined> {
    const inUse = await this.inUse();
    if (inUse.language === languageOf(missing)) return inUse;
    if (missing.language !== undefined || !/[A-Z]/.test(inUse.trie.alphabet)) return undefined;
    const old = this.#folded.get(inUse) ?? folded(inUse);
    this.#folded.set(inUse, old);
    this.#copies.set(old.id, Promise.resolve(old));
    return old.id === missing.id || old.name === missing.name ? old : undefined;
  }

  async #meaningIn({ meanings, language }: PlayableList, word: string): Promise<Definition | null> {
    const meaning = meanings.get(word);
    if (meaning !== undefined) return { meaning };
    return language === "en" ? this.#english(word) : null;
  }

  async #readCopy(id: string): Promise<PlayableList | undefined> {
    const [copy] = await this.#store.items(this.#owner, "wordLists", { key: id });
    const list = copy && unpacked(copy.value);
    if (list?.id === id) this.#kept.add(list);
    if (copy === undefined || list?.id === id) return list;
    // A damaged copy would stand in the way of a new one.
    await this.#store.deleteItems(this.#owner, "wordLists", id);
    return undefined;
  }

  async #writeCopy(list: PlayableList): Promise<void> {
    const [store, owner, { id: key }] = [this.#store, this.#owner, list];
    const [old] = await store.items(owner, "wordLists", { key });
    // The same words may come with new definitions, or be read as another language.
    const copy = old?.value as Partial<PackedList> | undefined;
    if (copy?.language === list.language && String(copy.meanings) === String([...list.meanings])) return;
    if (old) await store.deleteItems(owner, "wordLists", key);
    await store.addItems(owner, "wordLists", [{ key, value: packDictionary(list) }]);
    const needed = await this.#neededIds?.();
    if (needed === undefined) return;
    for (const item of await store.items(owner, "wordLists"))
      if (item.key !== key && !needed.includes(item.key))
        await store.deleteItems(owner, "wordLists", item.key);
  }
}
