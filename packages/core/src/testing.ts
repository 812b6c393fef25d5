import { expect } from "vitest";
import type { BattleshipOptions } from "./battleship/settings.ts";
import { createBattleship } from "./battleship/state.ts";
import { join } from "./common/moves.ts";
import { decide, replay, viewOf } from "./game.ts";
import type { GameEvent, GameState, Move, View } from "./games.ts";
import type { Lexicon } from "./myscrabble/board.ts";
import type { MyScrabbleOptions } from "./myscrabble/settings.ts";
import { createMyScrabble } from "./myscrabble/state.ts";
import { ENGLISH_TILES } from "./myscrabble/tiles.ts";
import type { WordList } from "./myscrabble/word-list.ts";
import type { Seat } from "./players.ts";
import { type Result, type RuleCode, unwrap } from "./result.ts";

const WORDS = new Set(["BOAT", "BOATS"]);

/** A game that a test plays on the rules alone, for both seats. */
export class TestGame {
  readonly events: GameEvent[];
  state: GameState;
  lexicon: Lexicon = WORDS;

  constructor(opening: Result<GameEvent[]>) {
    this.events = [...unwrap(opening)];
    this.state = replay(this.events);
  }

  /** What the rules say to a move, without making it. */
  ask(seat: Seat, move: Move): Result<GameEvent[]> {
    return decide(this.state, seat, move, { lexicon: this.lexicon, newId: () => "next" });
  }

  /** Adds the events of something that must have been accepted, and gives them. */
  add(accepted: Result<GameEvent[]>): GameEvent[] {
    const events = unwrap(accepted);
    this.events.push(...events);
    this.state = replay(events, this.state);
    return events;
  }

  play(seat: Seat, move: Move): GameEvent[] {
    return this.add(this.ask(seat, move));
  }

  /** Shoots at cells such as `a1 a2`, and gives the events. */
  shoot(seat: Seat, cells: string): GameEvent[] {
    return cells.split(" ").flatMap((at) => this.play(seat, { type: "shoot", at }));
  }

  joined(): this {
    this.add(join(this.state));
    return this;
  }

  view(seat: Seat = 0): View {
    return viewOf(this.state, seat);
  }
}

/** A Battleship game of size 6, unless the options say otherwise. */
export function battleship(options: BattleshipOptions = {}, seed = "seed"): TestGame {
  return new TestGame(createBattleship({ size: 6, ...options }, { seed, seeded: false }));
}

/** A list of some words, with the English tiles unless others are given. */
export function wordListOf(words: Iterable<string>, tiles = ENGLISH_TILES, language = "en"): WordList {
  const all = new Set(words);
  return {
    id: "id",
    name: "test words",
    language,
    tiles,
    has: (word) => all.has(word),
    words: (longest = Infinity) => [...all].filter((word) => word.length <= longest),
  };
}

/** A MyScrabble game. */
export function myScrabble(
  options: MyScrabbleOptions = {},
  seed = "seed",
  list = wordListOf(WORDS),
): TestGame {
  const game = new TestGame(createMyScrabble(options, { seed, seeded: false }, list));
  game.lexicon = list;
  return game;
}

/** A board from its first rows, filled up with empty squares. */
export function boardOf(...rows: string[]): string[] {
  return Array.from({ length: 8 }, (_, row) => (rows[row] ?? "").padEnd(8, "."));
}

/** The move for a text such as `cruiser c1 h blue`: a ship, its head, `h` or `v`, and any tags. */
export function put(text: string): Move {
  const [ship = "", at = "", way, ...tags] = text.split(" ");
  return { type: "put", ship, at, orientation: way === "h" ? "horizontal" : "vertical", tags };
}

const FLEETS = {
  standard: ["carrier a1 h", "cruiser c1 h", "destroyer e1 h"],
  classic: ["carrier a1 h", "battleship b1 h", "cruiser c1 h", "submarine d1 h", "destroyer e1 h"],
};

/** A battle of size 6 in which both fleets lie along the left edge; a standard one on a1-a5, c1-c2 and e1-e3. */
export function battle(options: BattleshipOptions = {}): TestGame {
  const game = battleship(options);
  if (options.opponent === "friend") game.joined();
  for (const seat of [0, 1] as const) {
    for (const ship of FLEETS[options.rules === "classic" ? "classic" : "standard"])
      game.play(seat, put(ship));
    game.play(seat, { type: "begin" });
  }
  return game;
}

/** What a refusal with this code, and these words in its message, is equal to. */
export function refusal(code: RuleCode, words = ""): unknown {
  return expect.objectContaining({ ok: false, code, message: expect.stringContaining(words) });
}
