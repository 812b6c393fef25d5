import {
  deriveSeed,
  type GameEvent,
  type GameName,
  type Lexicon,
  type Memory,
  other,
  perSeat,
  rulesOf,
  SEATS,
  type Seat,
  type TypeOf,
  type WordListMark,
} from "@gridplay/core";
import { unwrapOrRefuse } from "@gridplay/protocol";
import { nameOfCommand } from "../bot/bot.ts";
import type { WordFlags } from "../flags.ts";
import { commandOf } from "./contestant.ts";
import type { Role } from "./forfeits.ts";
import { type MatchGame, playMatchGame } from "./match-game.ts";
import type { ArenaFlags } from "./run.ts";
import type { Side } from "./side.ts";

/** The word list in use. */
export type Words = Lexicon & WordListMark;

/** Games in which at least one side is a program. */
export interface Match<Game extends GameName, Outcome> extends ArenaFlags, WordFlags {
  readonly game: Game;
  readonly settings: TypeOf<"options", Game>;
  readonly games: number;
  readonly seed: string;
  /** How many games make a run, in which a level remembers its opponent. */
  readonly runLength?: number;
  /** Without `vs`: the first events of a game that the player has to itself. `memory` is the other side's. */
  soloOpening?(index: number, memory: Memory): GameEvent[];
  /** What a level remembers of the opponent in a seat, for the game after this one. */
  remember?(memory: Memory, end: TypeOf<"state", Game>, opponent: Seat): Memory;
  outcomeOf(game: MatchGame<TypeOf<"state", Game>>): Outcome;
}

/** A game as between two friends, so that a program sees just what it would on a server. Two games share each start. */
function pairedOpening(
  match: Match<GameName, unknown>,
  index: number,
  seat: Seat,
  words: WordListMark,
): GameEvent[] {
  const { game, settings, player, vs = player } = match;
  const names = perSeat((at) => {
    const contestant = at === seat ? player : vs;
    return nameOfCommand(commandOf(contestant) ?? contestant);
  });
  // Neither side is told the seed, so the game does not count as seeded.
  const origin = { seed: deriveSeed(match.seed, "game", Math.floor(index / 2)), seeded: false };
  const created = unwrapOrRefuse(
    rulesOf(game).create({ ...settings, opponent: "friend", names }, origin, words),
  );
  return [...created, { type: "joined", seat: 1, name: names[1] }];
}

/** A copy of each side, which plays its share of the games one after another. */
export class Lane<Game extends GameName> {
  readonly sides: Record<Role, Side>;
  readonly #match: Match<Game, unknown>;
  readonly #words: Words;
  #memories: Record<Role, Memory> = { player: [], vs: [] };

  constructor(match: Match<Game, unknown>, words: Words, sideFor: (role: Role) => Side) {
    this.#match = match;
    this.#words = words;
    this.sides = { player: sideFor("player"), vs: sideFor("vs") };
  }

  async play(index: number): Promise<MatchGame<TypeOf<"state", Game>>> {
    const { soloOpening, remember, runLength = 1 } = this.#match;
    if (index % runLength === 0) this.#memories = { player: [], vs: [] };
    const seat: Seat = soloOpening || index % 2 === 0 ? 0 : 1;
    const roleAt = (at: Seat): Role => (at === seat ? "player" : "vs");
    const played = (await playMatchGame({
      opening:
        soloOpening?.(index, this.#memories.vs) ?? pairedOpening(this.#match, index, seat, this.#words),
      seat,
      lexicon: this.#words,
      sideAt: (at) => this.sides[roleAt(at)],
      memoryAt: (at) => this.#memories[roleAt(at)],
    })) as MatchGame<TypeOf<"state", Game>>;
    if (remember && runLength > 1)
      for (const at of SEATS)
        this.#memories[roleAt(at)] = remember(this.#memories[roleAt(at)], played.end, other(at));
    return played;
  }
}
