import { describeEnd } from "@gridplay/commands";
import type { SeenEvent } from "@gridplay/core";
import { type Game, hasCode, messageOf } from "@gridplay/host";
import { GameSession } from "@gridplay/session";
import type { ReactiveController, ReactiveControllerHost } from "lit";
import { screensOf } from "../games.ts";
import { hostAt } from "../hosts.ts";
import { preference } from "../preferences.ts";
import { formatRoute, type GameAddress } from "../routes.ts";
import { announce, attempt, closePopups, showError } from "../ui/messages.ts";
import type { Sound } from "../ui/sound.ts";

/** How long a shot or a letter stays the latest news before the next is shown. */
const PAUSE_MS = { steady: 700, fast: 20 } as const;
const RETRY_MS = 2000;
const GONE = "This game is not here: it was deleted, or belongs to another browser.";

type Screen = ReactiveControllerHost & { readonly address: GameAddress };

function play(sound: Sound | undefined): void {
  if (sound && preference("sound") === "on")
    void attempt(async () => (await import("../ui/sound.ts")).playSound(sound));
}

/** Keeps a session open on a screen's game while the screen is shown, and redraws the screen when it changes. */
export class SessionController implements ReactiveController {
  session: GameSession | undefined;
  /** Why the game could not be opened. */
  problem: string | undefined;
  readonly #screen: Screen;
  #isConnected = false;

  constructor(screen: Screen) {
    this.#screen = screen;
    screen.addController(this);
  }

  hostConnected(): void {
    this.#isConnected = true;
    void this.#open();
  }

  hostDisconnected(): void {
    this.#isConnected = false;
    this.session?.close();
  }

  async #open(): Promise<void> {
    const { hostName, id } = this.#screen.address;
    try {
      const host = await hostAt(hostName);
      const opening = await host.events(id, { after: 0 });
      if (!this.#isConnected) return;
      const pace = (): number => (document.hidden ? 0 : PAUSE_MS[preference("pace")]);
      this.#listenTo(new GameSession(host, opening, { pace }));
    } catch (error) {
      this.problem = hasCode(error, "no-such-game") ? GONE : messageOf(error);
      if (hasCode(error, "unavailable") && this.#isConnected) setTimeout(() => this.#open(), RETRY_MS);
    }
    this.#screen.requestUpdate();
  }

  #listenTo(session: GameSession): void {
    [this.session, this.problem] = [session, undefined];
    session.subscribe({
      onChange: () => this.#screen.requestUpdate(),
      onError: showError,
      onEvent: (event, text) => {
        play(screensOf(session.view.game).soundOf(event));
        if (text !== undefined) announce(text);
      },
      onSettled: (previous, events) => this.#settled(previous, session.game, events),
    });
  }

  #settled(previous: Game, { id, view }: Game, events: readonly SeenEvent[]): void {
    if (events.some(({ type }) => type === "ended"))
      play(describeEnd(view).outcome === "lost" ? "lost" : "won");
    if (id === previous.id) return;
    // The screen stays, and with it the focus. `init` may have deleted the game before, so Back passes over that.
    const address = formatRoute({ ...this.#screen.address, screen: "game", id });
    history[previous.view.phase === "ended" ? "pushState" : "replaceState"](null, "", address);
    closePopups();
  }
}
