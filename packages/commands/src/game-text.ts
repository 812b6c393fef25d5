import {
  type AnyRanking,
  type GameName,
  type Hint,
  type Pair,
  perSeat,
  type Score,
  type SeenEvent,
  type TypeOf,
} from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import type { GuideSection } from "./guide-section.ts";
import type { BareMove, CommandTable } from "./language/command.ts";
import type { Glyphs, GridStyle } from "./text/grid.ts";
import type { Ink, Line } from "./text/line.ts";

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
interface ScoreText<Entry extends Score> {
  /** What each ranking is called after "by", where its own name does not say it. */
  readonly rankingNames?: Readonly<Partial<Record<AnyRanking, string>>>;
  /** How to set a first record. */
  readonly advice: string;
  readonly columns: readonly { readonly heading: string; readonly isFigure?: boolean }[];
  title(settings: Entry["settings"]): string;
  row(entry: Entry): string[];
}

/** One figure of a game for both seats. `shares` are the lengths of its bars, from 0 to 1. */
export interface StatRow {
  readonly label: string;
  readonly texts: Pair<string>;
  readonly shares: Pair<number>;
}

/** A game's own commands, its guide, and its pictures as text. */
export interface GameText<Game extends GameName = GameName> {
  readonly commands: CommandTable<TypeOf<"view", Game>>;
  readonly bareMove: BareMove<TypeOf<"view", Game>>;
  /** With a view, it has what is true of that game alone, such as its tiles. */
  guide(view?: TypeOf<"view" | "spectatorView", Game>): readonly GuideSection[];
  draw(view: TypeOf<"view" | "spectatorView", Game>, drawing: Drawing<TypeOf<"hint", Game>>): Line[];
  /** The game in a spectator's words. */
  readonly spectator: {
    /** A line for the log, unless the event needs none or every game words it alike. */
    event(event: SeenEvent, view: TypeOf<"spectatorView", Game>): string | undefined;
    /** What goes on before play, in a game with a set-up. */
    readonly setUp?: string;
    /** How each player stands, in a word or two. */
    figures(view: TypeOf<"spectatorView", Game>): Pair<string>;
  };
  /** A picture of how a daily puzzle went. It must be the same for any order of the plays. */
  shareSymbols(view: TypeOf<"view", Game>, par: number): { readonly plain: string; readonly emoji: string }[];
  /** The figure that is charted over time. The top of its scale is a multiple of `step`. */
  readonly trend: { readonly name: string; readonly step: number; format(value: number): string };
  statRows(stats: TypeOf<"stats", Game>): StatRow[];
  readonly highScores: ScoreText<TypeOf<"highScore", Game>>;
  readonly review: ReviewText<Extract<GameReview, { game: Game }>>;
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
