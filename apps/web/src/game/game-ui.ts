import type { Coach, LogLine } from "@gridplay/client";
import { type Clue, describeHint, describeNews, describeTurn } from "@gridplay/commands";
import {
  type GameName,
  type Hint,
  isOwnEvent,
  isPlay,
  type LaidLetter,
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
import type { Sound } from "../ui/sound.ts";

type Of<Union, Game extends GameName> = Extract<Union, { readonly game: Game }>;

/** All that a game's boards draw, and where they report what the player does. */
export interface PlayProps<Seen extends View = View> {
  readonly view: Seen;
  readonly log: readonly LogLine[];
  /** The play that has just been shown, for its animation. */
  readonly latestPlay: SeenEvent | undefined;
  readonly hint: Hint | undefined;
  readonly clue: Clue | undefined;
  readonly coach: Pick<Coach, "isOn" | "coaching">;
  /** The letters that have been laid, on the board or in the command box, and are not played yet. */
  readonly laid: readonly LaidLetter[];
  /** The game's word list, once it has loaded, if it has one. */
  readonly words: Lexicon | undefined;
  /** Also while the player has yet to set up. */
  readonly isOnTurn: boolean;
  /** Whether a move is under way, or its answer is still being shown. */
  readonly isBusy: boolean;
  /** The running clock, as it is to be drawn. */
  readonly clock: unknown;
  /** False if another move was still under way. */
  move(move: Move): Promise<boolean>;
  lay(letters: readonly LaidLetter[]): void;
  undo(): Promise<void>;
  /** Shows the rest of an answer at once. */
  hurry(): void;
}

/** All that a spectator's boards draw. */
export interface SpectatorProps<Seen extends SpectatorView = SpectatorView>
  extends Pick<PlayProps, "log" | "latestPlay"> {
  readonly view: Seen;
  /** How each player stands, in words. */
  readonly figures: Pair<string>;
}

/** What the screens need of a game. */
export interface GameUi<Game extends GameName = GameName> {
  soundOf(event: SeenEvent): Sound | undefined;
  drawForPlayer(props: PlayProps<Of<View, Game>>): TemplateResult;
  drawForSpectator(props: SpectatorProps<Of<SpectatorView, Game>>): TemplateResult;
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
  menu?(props: PlayProps<Of<View, Game>>): Buttons;
  /** What a new game takes over from this one, if that is less than all the settings that are marked `kept`. */
  keptSettings?(view: Of<View, Game>): object;
  /** Shows the line that reaches par, in a game whose puzzles have one. */
  showParLine?(view: Of<View, Game>): Promise<void>;
  /** In a game with words: the button that chooses their list, and a note on which one a new game here would have. */
  readonly wordList?: { readonly choose: ButtonSpec; note(): Promise<TemplateResult> };
}

/** Whose turn it is, and what has just happened. A hint or `advice` replaces the news. */
export function statusLine({ view, log, isOnTurn, hint, clue, clock }: PlayProps, advice?: string): unknown {
  if (view.phase === "ended") return nothing;
  const aside = hint ? describeHint(hint, view) : clue?.text;
  const hasPlayed = log.some(({ event }) => isPlay(event));
  const latest = hasPlayed ? log.findLast(({ event }) => isOwnEvent(event)) : undefined;
  const news = aside ?? advice ?? (latest && describeNews(latest, view)) ?? "";
  return html`<div class="status ${classMap({ mine: isOnTurn, hinted: hint !== undefined })}">
    <p class="turn" role="status">${describeTurn(view)}</p>
    ${keyed(news, html`<p class="news">${news}</p>`)}
    ${clock}
  </div>`;
}
