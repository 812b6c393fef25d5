import * as z from "zod/mini";
import { BATTLESHIP_RULES, type BattleshipTypes } from "./battleship/rules.ts";
import { COMMON_EVENTS, type CommonEvent } from "./common/events.ts";
import type { TableOf } from "./common/reports.ts";
import { type AnyLevel, isLevel, NAMES_SETTING, SEED_SETTING } from "./common/settings.ts";
import type { EventRules, GameRules, GameTypes } from "./game-rules.ts";
import { MYSCRABBLE_RULES, type MyScrabbleTypes } from "./myscrabble/rules.ts";
import { seatSchema } from "./players.ts";
import { between, defineEvent, defineMove, doc, type Infer, named } from "./schema.ts";
import type { SettingsByKey } from "./settings.ts";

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

/** The best move in any game. */
export type Hint = TypeOf<"hint">;

/** A finished game, move by move. */
export type Review = TypeOf<"review">;

export const newGameSchema = named(
  "NewGame",
  "A game to start, with the settings that differ from the defaults.",
  z.discriminatedUnion(
    "game",
    ofEveryGame(({ newGame }) => newGame),
  ),
);
export type NewGame = Infer<typeof newGameSchema>;

/** Anything that a seat can ask to do. */
export const moveSchema = z.discriminatedUnion("type", [
  ...ofEveryGame<TypeOf<"schemas">["moves"][number]>(({ moves }) => moves),
  defineMove("rematch", "After the end: asks to play again. Once agreed, `view.rematch.id` is the game.", {}),
  defineMove("decline", "Says no to a friend's wish for a rematch, or takes your own back.", {}),
]);
export type Move = Infer<typeof moveSchema>;

/** The events after a game's creation. They are saved just as their own seat sees them. */
const LATER_EVENTS = [
  ...ofEveryGame<TypeOf<"schemas">["events"][number]>(({ events }) => events),
  ...COMMON_EVENTS,
] as const;

/** Anything that can happen in a game, secrets included. */
export type GameEvent = TypeOf<"created"> | TypeOf<"event"> | CommonEvent;

export const seenEventSchema = named(
  "Event",
  "Something that happened, as your seat may see it. The other side's work on its layout shows only as `preparing`.",
  z.discriminatedUnion("type", [
    defineEvent("created", "The game has been made.", { game: z.enum(GAMES) }),
    defineEvent("preparing", "The other side has changed its layout.", { seat: seatSchema }),
    ...LATER_EVENTS,
  ]),
);
export type SeenEvent = Infer<typeof seenEventSchema>;

/** Later dates no longer sort as texts. */
const LAST_DATE = Date.UTC(9000, 0);

const createdSchema = z.discriminatedUnion(
  "game",
  ofEveryGame(({ created }) => created),
);

/** An event, and when it happened. A game is a list of these. */
export const entrySchema = z.object({
  time: doc(between(0, LAST_DATE), "In milliseconds since 1970."),
  event: z.discriminatedUnion("type", [createdSchema, ...LATER_EVENTS]),
  paused: doc(
    z.optional(between(0, LAST_DATE)),
    "The milliseconds before it in which its player could only watch the computer's plays being shown.",
  ),
});
export interface Entry extends Infer<typeof entrySchema> {}

/** Anything that some game's high scores can be ranked by. */
export type AnyRanking = TypeOf<"ranking">;

/** A table of some game's high scores. */
export type AnyScoreTable = TableOf<TypeOf<"highScore">>;

type AnyTypes = { readonly [Part in keyof GameTypes]: TypeOf<Part> };

type AnyEventRules = EventRules<TypeOf<"event">, TypeOf<"move">, GameState>;
type AnyRules = Omit<GameRules<AnyTypes>, "events"> & { readonly events: Record<string, AnyEventRules> };

const GAME_OF_MOVE = new Map<string | undefined, GameName>(
  GAMES.flatMap((game) =>
    rulesOf(game).schemas.moves.map(({ shape }) => [shape.type.def.values[0], game] as const),
  ),
);

const EVENT_RULES = new Map(GAMES.flatMap((game) => Object.entries(rulesOf(game).events)));

/** A game's rules. Give them only that game's own states, views, moves and events: the compiler cannot check it. */
export function rulesOf(game: GameName): AnyRules {
  return RULES[game];
}

/** One part of every game's schemas, as the options of a union. */
export function ofEveryGame<Item>(
  pick: (schemas: TypeOf<"schemas">) => Item | readonly Item[],
): [Item, ...Item[]] {
  return GAMES.flatMap((game) => pick(RULES[game].schemas)) as [Item, ...Item[]];
}

/** The schema of one of the games' answers, such as a `view`, whichever game it is of. */
export function schemaOfAnyGame<Part extends "view" | "spectatorView" | "stats" | "hint">(
  part: Part,
): z.ZodMiniType<TypeOf<Part>> {
  const union: z.ZodMiniType = z.discriminatedUnion(
    "game",
    ofEveryGame<z.ZodMiniObject>((schemas) => schemas[part]),
  );
  return union as z.ZodMiniType<TypeOf<Part>>;
}

/** Makes a value for each game. */
export function perGame<T>(make: (game: GameName) => T): Record<GameName, T> {
  return Object.fromEntries(GAMES.map((game) => [game, make(game)])) as Record<GameName, T>;
}

/** All that a player can choose for a new game: its settings, the names and a seed. */
export function optionsOf(game: GameName): SettingsByKey {
  const { daily: _daily, ...settings } = rulesOf(game).settings;
  return { ...settings, names: settings.names ?? NAMES_SETTING, seed: SEED_SETTING };
}

/** The computer's levels in a game, weakest first. */
export function levelsOf(game: GameName): AnyLevel[] {
  const { opponent } = optionsOf(game);
  return opponent?.kind === "choice" ? opponent.values.map(String).filter(isLevel) : [];
}

/** The game that has this move; undefined for one that all games have. */
export function gameOfMove({ type }: Move): GameName | undefined {
  return GAME_OF_MOVE.get(type);
}

/** What a game's high scores can be ranked by, the usual way first. */
export function rankingsOf(game: GameName): AnyRanking[] {
  return Object.keys(rulesOf(game).highScores.rankings) as AnyRanking[];
}

/** The game whose high scores can be ranked in this way. */
export function gameOfRanking(by: AnyRanking): GameName {
  return GAMES.find((game) => rankingsOf(game).includes(by)) ?? GAMES[0];
}

/** Whether an event belongs to one game, and not to all. */
export function isOwnEvent(event: GameEvent | SeenEvent): event is TypeOf<"event"> {
  return EVENT_RULES.has(event.type);
}

/** What an event's game says of it; undefined for an event that all games have. */
export function rulesOfEvent({ type }: GameEvent | SeenEvent): AnyEventRules | undefined {
  return EVENT_RULES.get(type);
}

/** Whether two people share one device in a game in which each has secrets, so that it needs a cover between turns. */
export function needsCover({ game, settings }: View): boolean {
  const hasSecrets = Object.values(rulesOf(game).events).some(({ kind }) => kind === "secret");
  return hasSecrets && settings.opponent === "hotseat";
}

/** Whether an event is a turn that was played, such as a shot or a letter. */
export function isPlay(event: GameEvent | SeenEvent): event is TypeOf<"event"> {
  return rulesOfEvent(event)?.kind === "play";
}

/** By how much a score is better than a puzzle's par; below 0 if it is worse. */
export function leadOverPar(game: GameName, score: number, par: number): number {
  return rulesOf(game).beatsPar === "above" ? score - par : par - score;
}
