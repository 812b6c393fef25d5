import type { Coach, GameSession } from "@gridplay/client";
import { costOfHelp, describeHint, describeNews, describeTurn } from "@gridplay/commands";
import {
  type GameName,
  isOwnEvent,
  isPlay,
  type Lexicon,
  type Move,
  type Pair,
  type SeenEvent,
  type SpectatorView,
  type View,
} from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { keyed } from "lit/directives/keyed.js";
import type { ButtonSpec, Buttons } from "../ui/controls.ts";
import { askFirst } from "../ui/dialog.ts";
import { attempt, spoken } from "../ui/messages.ts";
import type { Sound } from "../ui/sound.ts";
import { clock } from "./clock.ts";

type Of<Union, Game extends GameName> = Extract<Union, { readonly game: Game }>;

/** The game on the screen, as its boards, its menu and its command box get it. There is a new one for each drawing. */
export interface OpenGame<Seen extends View = View> extends Pick<GameSession, "clue"> {
  readonly view: Seen;
  readonly session: GameSession;
  readonly ui: GameUi;
  readonly coach: Coach;
  /** The game's word list, once it has loaded, if it has one. */
  readonly words: Lexicon | undefined;
  /** Also while the player has yet to set up. */
  readonly isOnTurn: boolean;
  /** False if another move was still under way. */
  move(move: Move): Promise<boolean>;
}

/** All that a spectator's boards draw. */
export interface WatchedGame<Seen extends SpectatorView = SpectatorView>
  extends Pick<GameSession, "log" | "latestPlay"> {
  readonly view: Seen;
  /** How each player stands, in words. */
  readonly figures: Pair<string>;
}

/** What the screens need of a game. */
export interface GameUi<Game extends GameName = GameName> {
  soundOf(event: SeenEvent): Sound | undefined;
  drawForPlayer(open: OpenGame<Of<View, Game>>): TemplateResult;
  drawForSpectator(watched: WatchedGame<Of<SpectatorView, Game>>): TemplateResult;
  /** What it adds to the result of a game. */
  drawForResult(open: OpenGame<Of<View, Game>>): unknown;
  /** Its boards alone. */
  drawForProjector(view: Of<SpectatorView, Game>): readonly TemplateResult[];
  /** How many such games fit on a projector. */
  readonly gamesOnProjector: number;
  /** The board before one move of a review. */
  drawForReview(review: Of<GameReview, Game>, index: number): unknown;
  /** How it is played on this page, which the guides leave to the front ends. */
  readonly howToPlay: readonly string[];
  /** A picture for the guide, with the pieces of the game in view if there is one. */
  helpPicture(view?: Of<View | SpectatorView, Game>): TemplateResult;
  /** Its own entries in the menu. */
  menu?(open: OpenGame<Of<View, Game>>): Buttons;
  /** Shows the line that reaches par, in a game whose puzzles have one. */
  showParLine?(view: Of<View, Game>): Promise<void>;
  /** In a game with words: the button that chooses their list, and a note on which one a new game here would have. */
  readonly wordList?: { readonly choose: ButtonSpec; note(): Promise<TemplateResult> };
}

/** Whose turn it is, and what has just happened. A hint or `advice` replaces the news. */
export function statusLine({ session, view, isOnTurn }: OpenGame, advice?: string): unknown {
  const { log, hint, clue } = session;
  if (view.phase === "ended") return nothing;
  const aside = hint ? describeHint(hint, view) : clue?.text;
  const hasPlayed = log.some(({ event }) => isPlay(event));
  const latest = hasPlayed ? log.findLast(({ event }) => isOwnEvent(event)) : undefined;
  const news = aside ?? advice ?? (latest && describeNews(latest, view)) ?? "";
  return html`<div class="status ${classMap({ mine: isOnTurn, hinted: hint !== undefined })}">
    <p class="turn" ${spoken()}>${describeTurn(view)}</p>
    ${keyed(news, html`<p class="news">${news}</p>`)}
    ${clock(session, isOnTurn)}
  </div>`;
}

/** Gives a hint or an undo. If it is the first to cost the game anything, the player is asked. */
export async function withConsent(
  view: View,
  question: string,
  label: string,
  help: () => Promise<unknown>,
): Promise<void> {
  const consequence = costOfHelp(view)?.sentence;
  if (consequence === undefined) await help();
  // The pop-up closes first, so that the board can take the focus.
  else askFirst({ question, consequence, label }, () => void attempt(help), "Play on");
}
