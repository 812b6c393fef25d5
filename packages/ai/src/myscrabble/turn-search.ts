import { type Play, type Random, totalScore } from "@gridplay/core";
import { both, either, membersOf, Rack } from "./letters.ts";
import type { Placing } from "./scoring-board.ts";
import { SearchState } from "./search-state.ts";
import type { Candidate, Turns } from "./turns.ts";

/** A whole turn, with the points that it should gain on the other player. */
export interface RatedTurn {
  readonly plays: readonly Play[];
  readonly value: number;
}

/** The most that a rack can score in a turn, and the cells that it needs for that. */
interface Prospect {
  readonly points: number;
  readonly cells: readonly number[];
}

/** What a point of the other player's next turn counts. Much of what is denied them is only put off. */
const CAUTION = 0.7;
/** What a point of the mover's own next turn counts, with the tiles that it keeps. The other player may spoil it. */
const HOPE = 0.3;
/** How many of the mover's own words a spare letter is tried in, and on how many squares that are chosen by chance. */
const PREPARATIONS = 6;
const IDLE_CELLS = 3;
/** How many squares and letters a search may look at. Work is counted, not timed, so that games repeat. */
const EFFORT = 40_000;

/** The search under `double` rules. It weighs a turn's points, the best reply, and what is left for the turn after. */
export class TurnSearch {
  readonly #turns: Turns;
  readonly #state: SearchState;
  #work = 0;

  constructor(turns: Turns, random: Random) {
    this.#turns = turns;
    this.#state = new SearchState(turns.situation, turns.words, random);
  }

  /** The best turn that takes one of some candidates, which come with the most points first, or that takes none. */
  best(candidates: readonly Candidate[] = this.#turns.combined()): RatedTurn {
    let best: RatedTurn | undefined;
    for (const { letters, points } of [...candidates, { letters: [], points: 0 }]) {
      if (best && (points < best.value || this.#work > EFFORT)) break;
      const turn = this.completed(letters);
      if (turn && turn.value > (best?.value ?? -Infinity)) best = turn;
    }
    return best ?? this.rated(this.#turns.leastFlawed());
  }

  /** Some letters, with any spare one where it does most good; undefined if that makes no turn that is fit to play. */
  completed(letters: readonly Placing[]): RatedTurn | undefined {
    const plays = this.#turns.fitPlaysOf(letters);
    if (plays === undefined) return undefined;
    if (letters.length === this.#turns.situation.lettersLeft) return this.rated(plays);
    for (const spare of this.#spares(letters)) {
      const turn = this.completed([...letters, spare]);
      if (turn) return turn;
    }
    return undefined;
  }

  rated(plays: readonly Play[]): RatedTurn {
    return { plays, value: totalScore(plays) - this.#outcome(this.#turns.placingsOf(plays)).price };
  }

  /** The most that the mover could score with some rack. */
  mostPoints(rack: string): number {
    return this.#bestOf(new Rack(rack, this.#turns.words.tiles), this.#turns.situation.lettersLeft).points;
  }

  /** Where a spare letter might go, the best first: in the way of the reply, towards a word, or just somewhere. */
  #spares(letters: readonly Placing[]): Placing[] {
    const followers = this.#turns.followers(letters);
    const on = (cell: number): Placing[] => followers.filter((spare) => spare.cell === cell);
    const blocking = this.#outcome(letters).reply.cells.flatMap(on);
    const preparing = this.#turns.candidates
      .flatMap((candidate) => candidate.letters.slice(0, -1))
      .slice(0, PREPARATIONS)
      .flatMap(({ cell, letter }) => on(cell).filter((spare) => spare.letter === letter));
    const idle = this.#state.cells.slice(0, IDLE_CELLS).flatMap(on);
    return [...new Set([...blocking, ...preparing, ...idle])]
      .map((spare) => ({
        spare,
        price: this.#work > EFFORT ? Number.MAX_VALUE : this.#outcome([...letters, spare]).price,
      }))
      .sort((a, b) => a.price - b.price)
      .map(({ spare }) => spare);
  }

  /** The best reply to some letters, and all that counts against their points. */
  #outcome(letters: readonly Placing[]): { reply: Prospect; price: number } {
    const state = this.#state;
    const { scoringBoard, mover, opponent } = state;
    let loss = 0;
    const marks = letters.map(({ cell, letter }) => {
      loss += state.loss(letter);
      mover.spend(letter);
      return scoringBoard.place(cell, letter);
    });
    const room = state.squaresLeft - this.#turns.situation.lettersLeft;
    const [reply, next] = [this.#bestOf(opponent, room), this.#bestOf(mover, room - 2)];
    for (const { letter } of letters) mover.regain(letter);
    if (marks[0] !== undefined) scoringBoard.takeBack(marks[0]);
    return { reply, price: loss + CAUTION * reply.points - HOPE * next.points };
  }

  /** The best turn of a rack, with room for so many letters. */
  #bestOf(rack: Rack, room: number): Prospect {
    const { scoringBoard, cells } = this.#state;
    let best: Prospect = { points: 0, cells: [] };
    for (const cell of room > 0 ? cells : []) {
      if (!scoringBoard.isVacant(cell)) continue;
      this.#work++;
      const builders = room > 1 ? scoringBoard.builders(cell, rack.letters, rack.letters) : 0;
      const scorers = both(scoringBoard.starters(cell), rack.letters);
      for (const letter of membersOf(either(scorers, builders))) {
        const points = scoringBoard.points(cell, letter);
        if (points > best.points) best = { points, cells: [cell] };
        if (room === 1) continue;
        const mark = scoringBoard.place(cell, letter);
        rack.spend(letter);
        this.#work += scoringBoard.openings.length;
        for (const next of scoringBoard.openings) {
          const total = points + scoringBoard.mostPoints(next, rack.letters);
          if (total > best.points) best = { points: total, cells: [cell, next] };
        }
        rack.regain(letter);
        scoringBoard.takeBack(mark);
      }
    }
    return best;
  }
}
