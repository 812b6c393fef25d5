import { type Reply, UnconfirmedMoveError } from "@gridplay/commands";
import type { Move } from "@gridplay/core";
import { type Game, type Host, HostError, hasCode, holdsOwnMove, type Update } from "@gridplay/protocol";

const MOVED_ON = "The game has moved on in the meantime, so that was not played. Look again, then move.";
const NOT_CONFIRMED = "That was not confirmed: if it does not show, do it again.";
const WILL_RESEND = "There is no connection. Your move will be sent as soon as it is back.";
const STILL_UNSENT = "Your last move is still waiting for the connection. Make the next one once it is back.";

/** What a {@link MoveRecovery} reads of its session. */
interface Sender {
  readonly host: Host;
  readonly trouble: HostError | undefined;
  readonly paused: number;
}

/** Deals with a move that has failed: it catches up with a game that has moved on, or keeps the move for later. */
export class MoveRecovery {
  readonly #session: Sender;
  readonly #show: (update: Update) => Promise<void>;
  #unsent: { readonly move: Move; readonly version: number | undefined; readonly game: Game } | undefined;

  constructor(session: Sender, show: (update: Update) => Promise<void>) {
    this.#session = session;
    this.#show = show;
  }

  get hasUnsentMove(): boolean {
    return this.#unsent !== undefined;
  }

  /** Drops the unsent move, once its game has been left. */
  forget(): void {
    this.#unsent = undefined;
  }

  /** What becomes of a request that has failed: a reply that says so, or an error in the player's words. */
  async recover(error: unknown, game: Game): Promise<Reply> {
    const { host, trouble } = this.#session;
    if (hasCode(error, "stale-version")) {
      await this.#show(await host.events(game.id, { after: game.version }));
      throw new HostError("stale-version", MOVED_ON);
    }
    if (!(error instanceof UnconfirmedMoveError)) throw error;
    if (trouble === undefined) throw new HostError("unavailable", `${error.message} ${NOT_CONFIRMED}`);
    if (this.#unsent !== undefined) throw new HostError("unavailable", STILL_UNSENT);
    this.#unsent = { move: error.move, version: error.version, game };
    return { game, events: [], text: WILL_RESEND, note: WILL_RESEND };
  }

  /** Sends the unsent move, if there is one. It keeps its version, so it cannot count twice. */
  async resend(): Promise<void> {
    if (this.#unsent === undefined) return;
    const { move, version, game } = this.#unsent;
    const { host, paused } = this.#session;
    this.#unsent = undefined;
    try {
      const missed = await host.events(game.id, { after: game.version });
      await this.#show(holdsOwnMove(missed) ? missed : await host.move(game.id, move, version, paused));
    } catch (error) {
      const failure = hasCode(error, "unavailable") ? new UnconfirmedMoveError(move, version, error) : error;
      await this.recover(failure, game);
    }
  }
}
