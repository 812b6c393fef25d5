import {
  type AnyRanking,
  type GameName,
  type Hint,
  listOf,
  type Pair,
  perSeat,
  type Score,
  type SeenEvent,
  type TypeOf,
} from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import type { GuideSection } from "./guide-section.ts";
import type { Glyphs, GridStyle } from "./text/grid.ts";
import type { Ink, Line } from "./text/line.ts";

/** How a game ended, for the seat that looks at it. At one screen, whoever wins has `won`. */
export interface GameEnd {
  readonly outcome: "won" | "lost" | "draw" | "none";
  readonly headline: string;
  readonly details: readonly string[];
}

/** The words for a game's daily puzzle. */
export interface PuzzleWording {
  /** What it asks, as a sentence. */
  readonly aim: string;
  /** What its score counts. */
  readonly unit: string;
  /** What stands between a number and `par`, for a score that is better and for one that is worse. */
  readonly better: string;
  readonly worse: string;
  /** What comes before the score of a puzzle that was played out. */
  readonly done: string;
}

/** A game in sentences. */
export interface GameWording<Game extends GameName = GameName> {
  /** What the game is called, and what tells it from others of its kind, if anything. `friend` is the other player. */
  title(
    settings: TypeOf<"view", Game>["settings"],
    friend: string,
  ): { readonly name: string; readonly detail: string };
  /** How it stands, in a few words. */
  standing(view: TypeOf<"view", Game>): string;
  /** Whose turn it is, or what is to be done, in the set-up and in play. */
  turn(view: TypeOf<"view", Game>): string;
  /** The end of a game that was not called off. */
  end(view: TypeOf<"view", Game>): GameEnd;
  /** A line for the log, unless the event needs none or every game words it alike. */
  event(event: SeenEvent, view: TypeOf<"view", Game>): string | undefined;
  readonly puzzle: PuzzleWording & {
    score(view: TypeOf<"view", Game>): number;
    /** What was played, in a sentence for the end. */
    played(view: TypeOf<"view", Game>): string;
  };
  /** Whether a play deserves a longer look than most. */
  isNotable(play: TypeOf<"event", Game>): boolean;
  hint(hint: Extract<Hint, { game: Game }>, view: TypeOf<"view", Game>): string;
  /** A line that could be typed in the set-up or in play. */
  exampleLine(view: TypeOf<"view", Game>): string;
  /** What to ask for in play. */
  prompt(view: TypeOf<"view", Game>): string;
}

/** How to draw a game, with nothing left out. */
export interface Drawing<Shown extends Hint> {
  readonly glyphs: Glyphs;
  readonly width: number;
  readonly hint: Shown | undefined;
}

/** One move in a review's chart. */
export interface ReviewColumn {
  /** What it was worth, from 0 to 1. */
  readonly share: number;
  /** What the best move was worth. */
  readonly best: number;
  /** Which of the chart's two kinds of move it is. */
  readonly series: 0 | 1;
  /** One character that stands for it. */
  readonly mark: string;
}

/** A column for each move of a review. */
export interface ReviewChart {
  /** What one move is called, with a capital. */
  readonly noun: string;
  /** The figure at the top of the scale. */
  readonly top: string;
  /** The whole scale in words. */
  readonly topLabel: string;
  readonly columns: readonly ReviewColumn[];
  readonly seriesLabels: readonly string[];
  readonly bestLabel: string;
}

/** How a game's review is shown. */
export interface ReviewText<Review extends GameReview> {
  chart(review: Review): ReviewChart;
  /** The ink of each of the chart's series. */
  readonly inks: Pair<Ink>;
  /** The line below the chart. */
  key(glyphs: Glyphs): string;
  /** The board as it was before a move. */
  drawBoard(step: Review["steps"][number], review: Review, style: GridStyle): Line[];
  facts(step: Review["steps"][number], review: Review): [label: string, text: string][];
}

/** How a game's high scores are shown. */
export interface ScoreText<Entry extends Score> {
  /** What each ranking is called after "by", where its own name does not say it. */
  readonly rankingNames?: Readonly<Partial<Record<AnyRanking, string>>>;
  /** How to set a first record. */
  readonly advice: string;
  readonly columns: readonly { readonly heading: string; readonly isFigure?: boolean }[];
  title(settings: Entry["settings"]): string;
  row(entry: Entry): string[];
}

/** All that is said or drawn of a game: its sentences, its guide, and its pictures as text. */
export interface GameText<Game extends GameName = GameName> extends GameWording<Game> {
  readonly guide: readonly GuideSection[];
  draw(view: TypeOf<"view" | "spectatorView", Game>, drawing: Drawing<Extract<Hint, { game: Game }>>): Line[];
  /** The game in a spectator's words. */
  readonly spectator: {
    /** A line for the log, unless the event needs none or every game words it alike. */
    event(event: SeenEvent, view: TypeOf<"spectatorView", Game>): string | undefined;
    /** What goes on before play, in a game with a set-up. */
    readonly setUp?: string;
    /** How each player stands, in a word or two. */
    figures(view: TypeOf<"spectatorView", Game>): Pair<string>;
  };
  /** A symbol for each play of a daily puzzle, which tells how it went and not where. */
  shareSymbols(view: TypeOf<"view", Game>): { readonly plain: string; readonly emoji: string }[];
  /** The figure that is charted over time. The top of its scale is a multiple of `step`. */
  readonly trend: { readonly name: string; readonly step: number; format(value: number): string };
  statRows(stats: TypeOf<"stats", Game>): StatRow[];
  readonly highScores?: ScoreText<TypeOf<"highScore", Game>>;
  readonly review: ReviewText<Extract<GameReview, { game: Game }>>;
}

/** One figure of a game for both seats. `shares` are the lengths of its bars, from 0 to 1. */
export interface StatRow {
  readonly label: string;
  readonly texts: Pair<string>;
  readonly shares: Pair<number>;
}

/** Makes rows from the figures of both sides. A bar is full at `most`, or at the larger figure. */
export function rowMaker<Side>(sides: Pair<Side>) {
  return (
    label: string,
    figure: (side: Side) => number,
    most = 0,
    format = (side: Side) => String(figure(side)),
  ): StatRow => {
    const scale = Math.max(most, ...sides.map(figure)) || 1;
    return {
      label,
      texts: perSeat((seat) => format(sides[seat])),
      shares: perSeat((seat) => figure(sides[seat]) / scale),
    };
  };
}

/** Why a game sets no high score, as a sentence; nothing if it can. */
export function describeUnranked(reasons: readonly string[]): string[] {
  return reasons.length === 0 ? [] : [`This game is unranked: it had ${listOf(reasons)}.`];
}
