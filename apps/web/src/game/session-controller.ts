import { GameSession } from "@gridplay/client";
import { describeEnd } from "@gridplay/commands";
import { type Lexicon, rulesOf, type SeenEvent } from "@gridplay/core";
import { Trie, type TrieData } from "@gridplay/dictionary/base";
import { type Game, HostError, hasCode, messageOf, retry } from "@gridplay/protocol";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { loadUi } from "../games.ts";
import { DATA_CLEARED, engine, hostAt, onEngineNews } from "../hosts.ts";
import { preference, SERVER } from "../preferences.ts";
import { formatRoute, type GameAddress } from "../routes.ts";
import { announce, attempt, clearAnnouncements, closePopups, showError } from "../ui/messages.ts";
import { playSound } from "../ui/sound.ts";
import type { GameUi } from "./game-ui.ts";

/** How long a shot or a letter stays the latest news before the next is shown. */
const PAUSE_MS = { steady: 700, fast: 20 } as const;
const SLOW_MS = 1000;
const GONE = "This game is not here: it was deleted, or belongs to another browser.";

type Screen = ReactiveControllerHost & { readonly address: GameAddress };

/** Keeps a session open on a screen's game while the screen is shown, and redraws the screen when it changes. */
export class SessionController implements ReactiveController {
  session: GameSession | undefined;
  ui: GameUi | undefined;
  /** Why the game cannot be shown. */
  problem: string | undefined;
  /** A copy of the host's word list, in a game that has one. */
  words: Lexicon | undefined;
  /** Whether the host has been keeping the player waiting. */
  isSlow = false;
  readonly #screen: Screen;
  readonly #shown = new AbortController();
  #slowTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.addController(this);
  }

  hostConnected(): void {
    void this.#open();
    if (this.#screen.address.hostName !== "local") return;
    onEngineNews("word-list", () => this.#changeWords(), this.#shown.signal);
    onEngineNews("cleared", () => this.#fail(DATA_CLEARED), this.#shown.signal);
  }

  hostUpdate(): void {
    const { session } = this;
    if (session === undefined || (session.isBusy && !session.isPacing))
      this.#slowTimer ??= setTimeout(() => this.#set({ isSlow: true }), SLOW_MS);
    else {
      clearTimeout(this.#slowTimer);
      [this.#slowTimer, this.isSlow] = [undefined, false];
    }
  }

  hostDisconnected(): void {
    this.#shown.abort();
    clearAnnouncements();
    this.session?.close();
  }

  #set(changes: Partial<SessionController>): void {
    Object.assign(this, changes);
    this.#screen.requestUpdate();
  }

  #fail(problem: string): void {
    this.session?.close();
    closePopups();
    this.#set({ problem });
  }

  async #open(): Promise<void> {
    const { hostName, id } = this.#screen.address;
    const { signal } = this.#shown;
    const server = hostName === "server" ? SERVER : undefined;
    const onConnection = (trouble: Error | undefined): void => this.#set({ problem: trouble?.message });
    const pace = (): number => (document.hidden ? 0 : PAUSE_MS[preference("pace")]);
    try {
      const host = await hostAt(hostName);
      const opening = await retry(() => host.events(id, { after: 0 }), { signal, onConnection });
      this.ui = await loadUi(opening.view.game);
      if (!signal.aborted) this.#listenTo(new GameSession(host, opening, { pace, server }));
    } catch (error) {
      this.#set({ problem: hasCode(error, "no-such-game") ? GONE : messageOf(error) });
    }
  }

  #listenTo(session: GameSession): void {
    this.#set({ session, problem: undefined });
    void this.#loadWords(session);
    session.subscribe({
      onChange: () => this.#screen.requestUpdate(),
      onError: showError,
      onLost: ({ message }) => this.#fail(message),
      // A server may have come back with another list.
      onConnection: (trouble) => trouble ?? this.#loadWords(session),
      onEvent: (event, text) => {
        playSound(this.ui?.soundOf(event));
        if (text !== undefined) announce(text);
      },
      onSettled: (previous, events) => this.#settled(previous, session.game, events),
    });
  }

  async #loadWords(session: GameSession): Promise<void> {
    if (rulesOf(session.view.game).wordMoveTypes.length === 0) return;
    const load = async (): Promise<TrieData> => {
      const text = session.server ? await session.host.wordList?.() : undefined;
      const worker = await engine;
      return text === undefined ? worker.wordTrie(session.view.puzzle !== undefined) : worker.trieOf(text);
    };
    // The game can be played without its previews, so every failure counts as temporary.
    const tryToLoad = (): Promise<TrieData> =>
      load().catch((error: unknown) => Promise.reject(new HostError("unavailable", messageOf(error))));
    const data = await retry(tryToLoad, { signal: this.#shown.signal }).catch(() => undefined);
    if (data) this.#set({ words: Trie.fromData(data) });
  }

  /** Drops all that was worked out with the old list. */
  async #changeWords(): Promise<void> {
    const { session } = this;
    if (session === undefined || this.problem !== undefined) return;
    this.words = undefined;
    session.hideHint();
    await attempt(async () => {
      const { notices } = await session.host.open(session.game.id);
      session.game = { ...session.game, notices };
    });
    await this.#loadWords(session);
  }

  #settled(previous: Game, { id, view }: Game, events: readonly SeenEvent[]): void {
    if (events.some(({ type }) => type === "ended"))
      playSound(describeEnd(view).outcome === "lost" ? "lost" : "won");
    if (id === previous.id) return;
    clearAnnouncements();
    // `daily` can lead to or from a puzzle, which has the built-in words.
    if (this.session && !view.puzzle !== !previous.view.puzzle) void this.#loadWords(this.session);
    // The screen stays, and with it the focus. Back passes over the game before, which may have been deleted.
    const address = formatRoute({ ...this.#screen.address, screen: "game", id });
    history.replaceState(null, "", address);
    closePopups();
  }
}
