import type { LogLine } from "@gridplay/client";
import type { GameName, Hint, Lexicon, Move, SeenEvent, SpectatorView, View } from "@gridplay/core";
import type { GameReview, NewGame } from "@gridplay/protocol";
import type { TemplateResult } from "lit";
import type { Action } from "../ui/controls.ts";
import type { IconName } from "../ui/icons.ts";
import type { Sound } from "../ui/synthesiser.ts";

type Of<Union, Game extends GameName> = Extract<Union, { readonly game: Game }>;

/** All that a game's boards draw, and where they report what the player does. */
export interface PlayProps<Seen extends View = View> {
  readonly view: Seen;
  readonly log: readonly LogLine[];
  /** The play that has just been shown, for its animation. */
  readonly latestPlay: SeenEvent | undefined;
  readonly hint: Hint | undefined;
  /** The host's word list, once it has loaded, in a game that has one. */
  readonly words: Lexicon | undefined;
  /** Also while the player has yet to set up. */
  readonly isOnTurn: boolean;
  /** The running clock, as it is to be drawn. */
  readonly clock: unknown;
  /** False if another move was still under way. */
  move(move: Move): Promise<boolean>;
}

/** All that a spectator's boards draw. */
export interface SpectatorProps<Seen extends SpectatorView = SpectatorView>
  extends Pick<PlayProps, "log" | "latestPlay"> {
  readonly view: Seen;
}

/** A game as its spectators see it. */
export interface GameWatching<Game extends GameName = GameName> {
  drawGame(props: SpectatorProps<Of<SpectatorView, Game>>): TemplateResult;
  /** Its boards alone, for a tournament's projector. */
  drawBoards(view: Of<SpectatorView, Game>): readonly TemplateResult[];
  /** How many such games fit on that projector. */
  readonly gamesOnProjector: number;
}

/** A game's part in the pop-ups. */
export interface GamePopups<Game extends GameName = GameName> {
  /** How it is played on this page, which the guides leave to the front ends. */
  readonly howToPlay: readonly string[];
  helpPicture(): TemplateResult;
  /** The menu's entry for giving up, and what that leads to. */
  givingUp(view: Of<View, Game>): { readonly label: string; readonly consequence: string };
  menu?(props: PlayProps<Of<View, Game>>): (Action | false)[];
  /** What a new game takes over from this one, if that is less than all the settings that are marked `kept`. */
  keptSettings?(view: Of<View, Game>): object;
  /** What there is to learn after a daily puzzle, if that is not its review. */
  afterPuzzle?(view: Of<View, Game>): Action;
  /** A further button in the form of a new game, and what it is about. */
  readonly moreOptions?: Action & { readonly topic: string };
}

/** All that the page knows of one game. */
export interface GameScreens<Game extends GameName = GameName> {
  /** Its card on the first screen, with its second way to play. */
  readonly card: {
    readonly picture: () => TemplateResult;
    readonly intro: string;
    readonly preset: { readonly label: string; readonly icon: IconName; readonly request: NewGame };
  };
  /** What its mark in the list of games holds. */
  readonly badge?: TemplateResult;
  soundOf(event: SeenEvent): Sound | undefined;
  /** Loaded when the game is opened. */
  boards(): Promise<{ drawGame(props: PlayProps<Of<View, Game>>): TemplateResult }>;
  /** Loaded when a pop-up first needs it. */
  popups(): Promise<Readonly<GamePopups<Game>>>;
  /** Loaded for a spectator. */
  watching(): Promise<Readonly<GameWatching<Game>>>;
  /** Loaded for a review. */
  review(): Promise<{ reviewBoard(review: Of<GameReview, Game>, index: number): unknown }>;
}
