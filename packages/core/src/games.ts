import { BATTLESHIP_RULES, type BattleshipTypes } from "./battleship/rules.ts";
import type { CommonEvent } from "./common/events.ts";
import { NAMES_SETTING, SEED_SETTING } from "./common/settings.ts";
import type { EventRules, GameRules, GameTypes, ScoreRules } from "./game-rules.ts";
import { type BattleshipLevel, isLevel } from "./levels.ts";
import { MYSCRABBLE_RULES, type MyScrabbleTypes } from "./myscrabble/rules.ts";
import type { RankingRule, TableOf } from "./score-tables.ts";
import type { Seat } from "./seat.ts";
import type { Setting } from "./setting.ts";

/** The games. */
export const GAMES = ["battleship", "myscrabble"] as const;

/** One of {@link GAMES}. */
export type GameName = (typeof GAMES)[number];

interface TypesByGame {
  readonly battleship: BattleshipTypes;
  readonly myscrabble: MyScrabbleTypes;
}

const RULES: { readonly [Game in GameName]: GameRules<TypesByGame[Game]> } = {
  battleship: BATTLESHIP_RULES,
  myscrabble: MYSCRABBLE_RULES,
};

/** One of a game's types, such as its `view`; without a game, the union over all games. */
export type TypeOf<Part extends keyof GameTypes, Game extends GameName = GameName> = TypesByGame[Game][Part];

/** All that is true of a game. It stays with the host; seats get a {@link View}. */
export type GameState = TypeOf<"state">;

/** All that one seat may know of a game. */
export type View = TypeOf<"view">;

/** All that someone without a seat may know of a game: what both players know. */
export type SpectatorView = TypeOf<"spectatorView">;

/** A game in figures. */
export type Stats = TypeOf<"stats">;

/** A day's puzzle in some game, with its answer. */
export type Puzzle = TypeOf<"puzzle">;

/** Anything that a seat can ask to do. */
export type Move = TypeOf<"move"> | { readonly type: "rematch" };

/** Anything that can happen in a game, secrets included. */
export type GameEvent = TypeOf<"created"> | TypeOf<"event"> | CommonEvent;

/** An event as one seat may see it. The other side's secret work shows only as `preparing`. */
export type SeenEvent =
  | { readonly type: "created"; readonly game: GameName }
  | { readonly type: "preparing"; readonly seat: Seat }
  | TypeOf<"event">
  | CommonEvent;

/** Anything that some game's high scores can be ranked by. */
export type AnyRanking = TypeOf<"ranking">;

/** A table of some game's high scores. */
export type AnyScoreTable = TableOf<TypeOf<"highScore">>;

type AnyTypes = { readonly [Part in keyof GameTypes]: TypeOf<Part> };

type AnyRules = Omit<GameRules<AnyTypes>, "events" | "highScores"> & {
  readonly events: Readonly<Record<string, EventRules<TypeOf<"event">, TypeOf<"move">, GameState>>>;
  readonly highScores?: Omit<ScoreRules<AnyTypes>, "rankings"> & {
    readonly rankings: Readonly<Partial<Record<AnyRanking, RankingRule<TypeOf<"highScore">>>>>;
  };
};

/** A game's rules. Give them only that game's own states, views, moves and events: the compiler cannot check it. */
export function rulesOf(game: GameName): AnyRules {
  return RULES[game];
}

/** Makes a value for each game. */
export function perGame<T>(make: (game: GameName) => T): Record<GameName, T> {
  return Object.fromEntries(GAMES.map((game) => [game, make(game)])) as Record<GameName, T>;
}

/** All that a player can choose for a new game: its settings, the names and a seed. */
export function optionsOf(game: GameName): Readonly<Record<string, Setting>> {
  const { daily: _daily, ...settings } = rulesOf(game).settings;
  return { ...settings, names: settings.names ?? NAMES_SETTING, seed: SEED_SETTING };
}

/** The computer's levels in a game, weakest first. */
export function levelsOf(game: GameName): BattleshipLevel[] {
  const { opponent } = optionsOf(game);
  return opponent?.kind === "choice" ? opponent.values.map(String).filter(isLevel) : [];
}

/** The game that has this move; undefined for one that all games have. */
export function gameOfMove({ type }: Move): GameName | undefined {
  return GAMES.find((game) => rulesOf(game).moveTypes.some((own) => own === type));
}

/** What a game's high scores can be ranked by, the usual way first. */
export function rankingsOf(game: GameName): AnyRanking[] {
  return Object.keys(rulesOf(game).highScores?.rankings ?? {}) as AnyRanking[];
}

/** The game whose high scores can be ranked in this way. */
export function gameOfRanking(by: AnyRanking): GameName {
  return GAMES.find((game) => rankingsOf(game).includes(by)) ?? GAMES[0];
}

const EVENT_RULES = new Map(GAMES.flatMap((game) => Object.entries(rulesOf(game).events)));

/** Whether an event belongs to one game, and not to all. */
export function isOwnEvent(event: GameEvent | SeenEvent): event is TypeOf<"event"> {
  return EVENT_RULES.has(event.type);
}

/** What an event's game says of it; undefined for an event that all games have. */
export function rulesOfEvent({ type }: GameEvent | SeenEvent): AnyRules["events"][string] | undefined {
  return EVENT_RULES.get(type);
}

/** Whether two people share one device in a game in which each has secrets, so that it needs a cover between turns. */
export function needsCover({ game, settings }: View): boolean {
  return (
    settings.opponent === "hotseat" &&
    Object.values(rulesOf(game).events).some(({ kind }) => kind === "secret")
  );
}

/** Whether an event is a turn that was played, such as a shot or a letter. */
export function isPlay(event: GameEvent | SeenEvent): event is TypeOf<"event"> {
  return rulesOfEvent(event)?.kind === "play";
}

/** By how much a score is better than a puzzle's par; below 0 if it is worse. */
export function leadOverPar(game: GameName, score: number, par: number): number {
  return rulesOf(game).beatsPar === "above" ? score - par : par - score;
}
