import type { GameSession } from "@gridplay/client";
import { describeGame, describeNews, describeTurn, type Ink, type Line, span } from "@gridplay/commands";
import { isOwnEvent, isPlay, rulesOf, type SeenEvent } from "@gridplay/core";
import type { Game } from "@gridplay/protocol";
import { GAME_UIS } from "../../games.ts";
import { noticesOf } from "../../messages.ts";
import { drawClock } from "../../widgets/footer.ts";
import type { Log } from "../../widgets/log.ts";

/** Writes a game's events, advice and notices into its log. */
export class Narrator {
  readonly #log: Log;
  readonly #session: GameSession;
  #isRoundOver = true;
  #notices: readonly string[] = [];
  /** What was told of the first play of a turn. With the second it becomes one sentence. */
  #halfTurn: { readonly text: string; readonly ink: Ink | undefined } | undefined;

  constructor(log: Log, session: GameSession) {
    this.#log = log;
    this.#session = session;
  }

  tellEvent(event: SeenEvent, text: string | undefined): void {
    const { view } = this.#session;
    if (isPlay(event) && this.#isRoundOver) this.#log.beginNews();
    this.#isRoundOver = false;
    if (text === undefined) return;
    const ink = this.#inkOf(event);
    const half = isPlay(event) ? this.#halfTurn : undefined;
    if (half) this.#log.replace(half.text, describeNews({ event, text }, view), ink ?? half.ink);
    else this.#log.add(text, ink);
    if (isOwnEvent(event))
      this.#halfTurn = isPlay(event) && rulesOf(view.game).isMidTurn?.(view) ? { text, ink } : undefined;
  }

  sumUp(): void {
    const { view, log } = this.#session;
    const events = log.map(({ event }) => event);
    this.#log.add(GAME_UIS[view.game].summaryOf?.(events, view), "title");
  }

  /** The advice and the notices that are new since an earlier version of this game. */
  tellNews(earlier: Game): void {
    this.#isRoundOver = true;
    if (this.#session.view.phase !== earlier.view.phase) this.#advise();
    this.#tellNotices(this.#notices);
  }

  /** The game so far, for a player who opens it or is passed the device. */
  tellAll(): void {
    const { log, view } = this.#session;
    [this.#isRoundOver, this.#halfTurn] = [true, undefined];
    for (const { event, text } of log) this.#log.add(text, this.#inkOf(event));
    this.sumUp();
    // A long status hides the title, which names the round.
    if (view.tournament) this.#log.add(`${describeGame(view).title}.`, "notice");
    if (!log.some(({ event }) => isPlay(event) && event.seat === view.seat)) this.#advise();
    this.#tellNotices([]);
  }

  /** Starts the log again from the game's events: its notes and refusals may name ships, or an old name. */
  retell(): void {
    this.#log.clear();
    this.tellAll();
  }

  #inkOf(event: SeenEvent): Ink | undefined {
    const { view } = this.#session;
    return event.type === "ended" ? "title" : GAME_UIS[view.game].inkOf(event, view);
  }

  #tellNotices(told: readonly string[]): void {
    this.#notices = noticesOf(this.#session);
    for (const notice of this.#notices) if (!told.includes(notice)) this.#log.add(notice, "notice");
  }

  #advise(): void {
    const { view } = this.#session;
    this.#log.add(GAME_UIS[view.game].firstAdvice(view), "dim");
  }
}

function describeDelay(session: GameSession, isSlow: boolean): string | undefined {
  // An unsent move is kept in a file, which is not to be read at every key.
  if (session.trouble !== undefined)
    return `No connection. ${session.hasUnsentMove ? "Your move will be sent when it is back." : "Trying again."}`;
  return isSlow && session.isBusy && !session.isPacing ? "Waiting for an answer..." : undefined;
}

/** The time left, whose turn it is and what the board is about to do; or else why nothing happens. */
export function drawStatus(session: GameSession, intent: string | undefined, isSlow: boolean): Line {
  const { view, notices } = session.game;
  const clock = drawClock(session.timeLeft());
  const delay = describeDelay(session, isSlow);
  if (delay !== undefined) return [...clock, span(delay, "notice")];
  const isUnsaved = notices?.some(({ code }) => code === "unsaved");
  const turn = view.phase === "setup" && intent !== undefined ? intent : describeTurn(view);
  return [
    ...clock,
    span(isUnsaved ? "Not saved! " : "", "notice"),
    span(turn, "title"),
    span(intent !== undefined && intent !== turn ? ` ${intent}` : "", "code"),
  ];
}
