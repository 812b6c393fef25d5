import { describe, expect, test } from "vitest";
import { runningClock } from "../clock.ts";
import { advanceView, applyEvent } from "../game.ts";
import { createRandom } from "../random.ts";
import { boardOf, myScrabble, refusal, wordListOf } from "../testing.ts";
import { verifyEvent } from "../verify.ts";
import { emptySquares, wordsFrom } from "./board.ts";
import { createMyScrabble, undrawnTiles } from "./state.ts";
import { drawFromBag } from "./tiles.ts";
import { turnsOf } from "./turns.ts";

const place = (letter, x, y) => ({ type: "place", letter, x, y });
const placeTwo = (...letters) => ({
  type: "placeTwo",
  letters: letters.map(([letter, x, y]) => ({ letter, x, y })),
});

/** Free letters and `..AT` in the top row, after the first player's one letter. */
function secondTurn(options = {}) {
  const game = myScrabble({ rules: "double", rack: false, board: boardOf("..AT"), ...options });
  if (options.opponent === "friend") game.joined();
  game.play(0, place("Z", 8, 8));
  return game;
}

function playOut(game, seed, afterLetter = (_view) => {}) {
  const random = createRandom(seed);
  while (game.state.phase !== "ended") {
    const { turn, racks, board } = game.state;
    game.play(turn, {
      type: "place",
      letter: random.pick([...racks[turn]]),
      ...random.pick(emptySquares(board)),
    });
    afterLetter(game.view());
  }
  return game;
}

function verify(events) {
  let [state, due] = [undefined, []];
  for (const event of events) [due, state] = [verifyEvent(state, due, event), applyEvent(state, event)];
}

const vowelsOf = (rack) => rack.replace(/[^AEIOU]/g, "").length;

describe("double rules", () => {
  test("are not what one gets by default, and bring racks unless those are turned off", () => {
    expect(myScrabble().view()).toMatchObject({
      settings: { rules: "original", rack: false },
      lettersLeft: 1,
    });
    expect(myScrabble({ rules: "double" }).view().racks).toHaveLength(2);
    expect(myScrabble({ rules: "double", rack: false }).view().racks).toBeUndefined();
  });

  test("give the first turn one letter, each later one two, and the last what the board has room for", () => {
    const game = myScrabble({ rules: "double" });
    const seen = [`${game.view().turn}:${game.view().lettersLeft}`];
    playOut(game, "turns", ({ turn, lettersLeft }) => seen.push(`${turn}:${lettersLeft}`));
    expect(seen.slice(0, 6)).toEqual(["0:1", "1:2", "1:1", "0:2", "0:1", "1:2"]);
    expect(seen.slice(-4)).toEqual(["0:2", "0:1", "1:1", "null:1"]);
    expect(turnsOf(game.state).map(({ length }) => length)).toEqual([1, ...Array(26).fill(2), 1]);
  });

  test("let one letter prepare the word that the other starts", () => {
    const game = secondTurn();
    expect(game.play(1, place("O", 2, 1))).toMatchObject([{ score: 0 }]);
    expect(game.ask(0, place("B", 1, 1))).toEqual(refusal("not-your-turn"));
    expect(game.play(1, place("B", 1, 1))).toMatchObject([{ score: 6 }]);
    expect(game.view()).toMatchObject({ turn: 0, lettersLeft: 2, scores: [0, 6] });
  });

  test("play two letters in the better order, and in the given one if neither is better", () => {
    const played = (...letters) =>
      secondTurn()
        .play(1, placeTwo(...letters))
        .map(({ letter, score }) => letter + score);
    expect(played(["b", 1, 1], ["o", 2, 1])).toEqual(["O0", "B6"]);
    expect(played(["O", 2, 1], ["B", 1, 1])).toEqual(["O0", "B6"]);
    expect(played(["X", 5, 5], ["A", 4, 4])).toEqual(["X0", "A0"]);
  });

  test("play both letters or neither", () => {
    expect(secondTurn().ask(1, placeTwo(["O", 2, 1], ["B", 2, 1]))).toEqual(refusal("square-taken"));
    expect(secondTurn().ask(1, placeTwo(["O", 2, 1], ["B", 9, 1]))).toEqual(refusal("bad-square"));
    const game = myScrabble({ rules: "double", board: boardOf() });
    const [first, second] = game.state.racks;
    expect(game.ask(0, placeTwo([first[0], 1, 1], [first[1], 2, 2]))).toEqual(
      refusal("bad-turn", "only one"),
    );
    game.play(0, place(first[0], 1, 1));
    const single = [...second].find((letter) => second.indexOf(letter) === second.lastIndexOf(letter));
    expect(game.ask(1, placeTwo([single, 2, 2], [single, 3, 3]))).toEqual(refusal("not-on-rack"));
  });

  test("fill a rack only at the end of the turn, with two vowels and two consonants at least", () => {
    for (let seed = 0; seed < 30; seed++) {
      const game = myScrabble({ rules: "double" }, `racks ${seed}`);
      const check = ({ tiles, racks, turn, moves, phase }) => {
        if (phase === "ended") return;
        const isHalfway = moves.length > 0 && moves.at(-1).seat === turn;
        expect(racks.map(({ length }) => length)).toEqual(
          [0, 1].map((seat) => (isHalfway && seat === turn ? 6 : 7)),
        );
        const bag = undrawnTiles({ tiles, racks, moves }).join("");
        for (const rack of racks.filter(({ length }) => length === 7)) {
          expect(vowelsOf(rack) >= 2 || vowelsOf(bag) === 0, rack).toBe(true);
          expect(vowelsOf(rack) <= 5 || vowelsOf(bag) === bag.length, rack).toBe(true);
        }
      };
      check(game.view());
      playOut(game, `moves ${seed}`, check);
    }
  });

  test("draw what there is once the bag has no vowel", () => {
    expect(drawFromBag("BCDFG", [..."TT"], createRandom("dry"), true)).toBe("TT");
  });

  test.each([
    ["a random board", {}, ["BOAT", "TREE"]],
    ["a given board", { board: boardOf("", "..OAT") }, ["BOAT"]],
    ["a list that has only long words", {}, ["HABITAT", "MIGRATES"]],
  ])("deal the first player a word, with %s", (_, options, words) => {
    const wordList = wordListOf(words);
    const places = new Set();
    for (let seed = 0; seed < 25; seed++) {
      const origin = { seed: `deal ${seed}`, seeded: false };
      const [created] = createMyScrabble({ rules: "double", ...options }, origin, wordList).value;
      const { board, racks } = created;
      const starts = (letter) =>
        emptySquares(board).some((square) => wordsFrom(board, square, letter, wordList).length > 0);
      places.add([...racks[0]].findIndex(starts));
      verify([created]);
    }
    expect(places).not.toContain(-1);
    expect(places.size).toBeGreaterThan(3);
  });

  test("take back a whole turn and its reply, or the first letter of a turn alone", () => {
    const game = myScrabble({ rules: "double", opponent: "easy", board: boardOf() });
    const lay = (count) => {
      for (let letter = 0; letter < count; letter++) {
        const { turn, racks, board } = game.state;
        game.play(turn, { type: "place", letter: racks[turn][0], ...emptySquares(board)[0] });
      }
    };
    lay(3);
    const before = { ...game.view(), undone: true };
    for (const letters of [4, 1]) {
      lay(letters);
      expect(game.play(0, { type: "undo" })[0].letters).toHaveLength(letters);
      expect(game.view()).toEqual(before);
    }
    verify(game.events);
  });

  test("give a turn one clock, whether its letters come together or not", () => {
    const game = secondTurn({ opponent: "friend", clock: 30 });
    const clock = () =>
      runningClock(
        game.events.map((event, index) => ({ time: 1000 * index, event })),
        game.state,
      );
    expect(clock().deadline).toBe(32_000);
    game.play(1, place("O", 2, 1));
    expect(clock().deadline).toBe(32_000);
    game.play(1, place("B", 1, 1));
    expect(clock().deadline).toBe(34_000);
  });

  test("do not let a friend score with one letter and quit before the answer", () => {
    const game = secondTurn({ opponent: "friend", board: boardOf(".OAT") });
    game.play(1, place("B", 1, 1));
    expect(game.play(1, { type: "quit" }).at(-1)).toEqual({ type: "ended", winner: 0 });
  });

  test("can be followed from a view, and checked from a save", () => {
    const game = myScrabble({ rules: "double" });
    let view = game.view();
    playOut(game, "follow", (after) => {
      view = advanceView(
        view,
        game.events.findLast(({ type }) => type === "placed"),
      );
      if (after.phase === "playing") expect(view).toEqual(after);
    });
    verify(game.events);
    const changed = (index, drawn) => game.events.with(index, { ...game.events[index], drawn });
    expect(() => verify(changed(2, "E").slice(0, 3))).toThrow();
    expect(() => verify(changed(3, "E").slice(0, 4))).toThrow();
    expect(() => verify(changed(3, "QQ").slice(0, 4))).toThrow();
  });
});
