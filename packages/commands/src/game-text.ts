import type { AnyRanking, GameName, Hint, Score, TypeOf } from "@gridplay/core";
import type { GameReview } from "@gridplay/protocol";
import type { GuideSection } from "./guide-section.ts";
import type { BareMove, CommandTable } from "./language/command.ts";
import type { Glyphs, GridStyle } from "./text/grid.ts";
import type { Column, Line } from "./text/line.ts";

/** How to draw a game as text. */
export interface Drawing<Shown extends Hint = Hint> {
  readonly glyphs: Glyphs;
  /** Two maps that are wider than this together are drawn one below the other. */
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
  /** The line below the chart. */
  key(glyphs: Glyphs): string;
  /** The board as it was before a move. */
  drawBoard(step: Review["steps"][number], review: Review, style: GridStyle): Line[];
  /** By label. Those without a text are left out. */
  facts(step: Review["steps"][number], review: Review): Record<string, string | false | undefined>;
}

/** How a game's high scores are shown. */
interface ScoreText<Entry extends Score> {
  /** What each ranking is called after "by", where its own name does not say it. */
  readonly rankingNames?: Readonly<Partial<Record<AnyRanking, string>>>;
  /** How to set a first record. */
  readonly advice: string;
  readonly columns: readonly Column[];
  title(settings: Entry["settings"]): string;
  row(entry: Entry): string[];
}

/** A row of a game's bar chart. */
export interface StatFigure<Side> {
  readonly label: string;
  value(side: Side): number;
  /** The value at which a bar is full, if that is more than both sides have. */
  readonly most?: number;
  /** Left out where the value itself is shown. */
  text?(side: Side): string;
}

/** A game's own commands, its guide, and its pictures as text. */
export interface GameText<Game extends GameName = GameName> {
  readonly commands: CommandTable<TypeOf<"view", Game>>;
  readonly bareMove: BareMove<TypeOf<"view", Game>>;
  /** With a view, it has what is true of that game alone, such as its tiles. */
  guide(view?: TypeOf<"view" | "spectatorView", Game>): readonly GuideSection[];
  draw(view: TypeOf<"view" | "spectatorView", Game>, drawing: Drawing<TypeOf<"hint", Game>>): Line[];
  /** A picture of how a daily puzzle went. It must be the same for any order of the plays. */
  shareSymbols(view: TypeOf<"view", Game>, par: number): { readonly plain: string; readonly emoji: string }[];
  /** The figure that is charted over time. The top of its scale is a multiple of `step`. */
  readonly trend: { readonly name: string; readonly step: number; format(value: number): string };
  stats(stats: TypeOf<"stats", Game>): StatFigure<TypeOf<"stats", Game>["sides"][0]>[];
  readonly highScores: ScoreText<TypeOf<"highScore", Game>>;
  readonly review: ReviewText<Extract<GameReview, { game: Game }>>;
}
