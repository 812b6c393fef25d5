import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allCells, formatCell } from "./battleship/cell.ts";
import { checkTarget } from "./battleship/moves.ts";
import { RESTART_SETTINGS, settleSettings } from "./battleship/settings.ts";
import { advanceView, applyEvent, playsBy, replay, seenBy, viewOf } from "./game.ts";
import { emptySquares } from "./myscrabble/board.ts";
import { MYSCRABBLE_SETTINGS } from "./myscrabble/settings.ts";
import { bagOf, ENGLISH_TILES } from "./myscrabble/tiles.ts";
import { other, SEATS } from "./players.ts";
import { createRandom } from "./random.ts";
import { RULE_CODES } from "./result.ts";
import { valuesOf } from "./settings.ts";
import { battle, battleship, myScrabble, put, refusal, TestGame } from "./testing.ts";

const RUNS = { seed: 1, numRuns: 40 };
const seeds = fc.noBias(fc.nat()).map((number) => `secret seed ${number}`);
const anyOf = (values) => fc.noBias(fc.constantFrom(...values));
const settings = fc
  .record({
    ...Object.fromEntries(
      Object.entries(RESTART_SETTINGS).map(([name, setting]) => [name, anyOf(valuesOf(setting))]),
    ),
    open: fc.boolean(),
  })
  .map((options) => ({ ...options, open: options.open && !/friend|hotseat/.test(options.opponent) }))
  .map((options) => (options.rules === "paper" ? { ...options, size: 10 } : options))
  .filter((options) => settleSettings(options, false).ok);
const wordSettings = fc.record({ opponent: anyOf(MYSCRABBLE_SETTINGS.opponent.values), rack: fc.boolean() });

/** The same settings and seed make the same game each time that this is called. */
const starts = fc.oneof(
  { weight: 2, arbitrary: fc.tuple(settings, seeds).map(([options, seed]) => [battleship, options, seed]) },
  {
    weight: 1,
    arbitrary: fc.tuple(wordSettings, seeds).map(([options, seed]) => [myScrabble, options, seed]),
  },
);

/** A legal move, chosen from a view alone. */
function anyMove(view, random) {
  if (view.game === "myscrabble") {
    const letter = random.pick([...(view.racks?.[view.seat] ?? bagOf(ENGLISH_TILES))]);
    return { type: "place", letter, ...random.pick(emptySquares(view.board)) };
  }
  if (view.phase === "setup") return { type: random.pick(["shuffle", "quickStart"]) };
  const cells = allCells(view.settings.size).map((cell) => formatCell(cell, view.settings));
  const free = cells.filter((at) => checkTarget(view.settings, view.enemy.shots, at).ok);
  if (view.salvo === undefined) return { type: "shoot", at: random.pick(free) };
  return {
    type: "salvo",
    at: Array.from({ length: view.salvo }, () => free.splice(random.below(free.length), 1)[0]),
  };
}

/** Plays at random, to the end unless the moves are counted. */
function playOut([start, options, seed], moves = Number.POSITIVE_INFINITY) {
  const game = start(options, seed);
  const random = createRandom(seed, "player");
  game.lexicon = { has: (word) => word.length % 2 === 0 };
  if (game.state.phase === "waiting") game.joined();
  for (let made = 0; made < moves && game.state.phase !== "ended"; made++) {
    const seat = game.state.turn ?? random.pick(SEATS);
    game.play(seat, anyMove(game.view(seat), random));
  }
  return game;
}

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe("any game", () => {
  const played = fc.sample(starts, RUNS).map((start) => ({ start, game: playOut(start) }));

  it("is the same again from the same seed and moves", () => {
    for (const { start, game } of played.slice(0, 10)) expect(playOut(start).events).toEqual(game.events);
  });

  it("replays from its events as JSON, without changing an earlier state, and without its seed", () => {
    for (const { game } of played) {
      const [created, ...events] = JSON.parse(JSON.stringify(game.events));
      const state = [{ ...created, seed: "lost" }, ...events].reduce(
        (before, event) => applyEvent(frozen(before), event),
        undefined,
      );
      expect(state).toEqual({ ...game.state, seed: "lost" });
    }
  });

  it("can be followed from a view and the shots or letters alone", () => {
    for (const { game } of played) {
      let state = replay(game.events.slice(0, 1));
      let views = SEATS.map((seat) => viewOf(state, seat));
      for (const event of game.events.slice(1)) {
        state = applyEvent(state, event);
        const real = SEATS.map((seat) => viewOf(state, seat));
        const isPlay = event.type === "shot" || event.type === "placed";
        const next = views.map((view) => advanceView(view, seenBy(view.seat, event)));
        // Comparing texts is far quicker, and the slow comparison is there to explain a difference.
        const expected = isPlay ? real : views;
        if (JSON.stringify(next) !== JSON.stringify(expected)) expect(next).toEqual(expected);
        views = isPlay ? next : real;
      }
      expect(playsBy(state, 0) + playsBy(state, 1)).toBe(
        game.events.filter(({ type }) => /shot|placed/.test(type)).length,
      );
    }
  });

  it("answers any move at any moment with events that fold, or with a printable refusal", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      anyOf(["a1", "B2", "cruiser", "e", "\u001b[2J", "__proto__"]),
    );
    const number = fc.oneof(fc.integer({ min: 0, max: 9 }), fc.double());
    const ship = {
      ship: text,
      at: text,
      orientation: anyOf(["horizontal", "vertical"]),
      tags: fc.array(text, { maxLength: 1 }),
    };
    const types = anyOf(
      "put remove arrange shuffle begin quickStart shoot salvo resign place undo quit rematch".split(" "),
    );
    const moves = fc.record({
      type: types,
      ...ship,
      ships: fc.array(fc.record(ship), { maxLength: 2 }),
      letter: text,
      x: number,
      y: number,
    });
    const attempts = fc.array(fc.tuple(anyOf(SEATS), moves), { minLength: 15, maxLength: 15 });
    const property = fc.property(starts, fc.nat(6), attempts, (start, count, tried) => {
      const game = playOut(start, count);
      for (const [seat, move] of tried) {
        frozen(game.state);
        const answer = game.ask(seat, move);
        if (answer.ok) game.add(answer);
        else
          expect([RULE_CODES.includes(answer.code), answer.message]).toEqual([
            true,
            expect.stringMatching(/^\P{Cc}{20,250}$/u),
          ]);
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 100 });
  });
});

describe("two games that differ only in their secrets", () => {
  const allSeenBy = (seat, game) =>
    JSON.stringify([game.view(seat), game.events.map((event) => seenBy(seat, event))]);

  it("look the same in Battleship, byte for byte, for as long as the shots do the same", () => {
    const hidden = settings
      .filter(({ opponent }) => opponent !== "none")
      .map((options) => ({ ...options, open: false }));
    let compared = 0;
    const property = fc.property(hidden, seeds, seeds, anyOf(SEATS), (options, seed, otherSeed, seat) => {
      fc.pre(seed !== otherSeed);
      // The twin has another seed, and across the table another map and another fleet.
      const game = battleship(options, seed);
      const [created] = battleship(options, otherSeed).events;
      const land = SEATS.map((side) => (side === seat ? game.events[0] : created).land[side]);
      const twin = new TestGame({ ok: true, value: [{ ...created, land }] });
      if (options.opponent === "friend") for (const each of [game, twin]) each.joined();
      twin.add({ ok: true, value: game.play(seat, { type: "quickStart" }) });
      for (const each of [game, twin]) each.play(other(seat), { type: "quickStart" });
      expect(twin.state.seas[other(seat)].ships).not.toEqual(game.state.seas[other(seat)].ships);

      const random = createRandom(seed, "player");
      for (let tries = 0; tries < 40; tries++) {
        const { turn } = game.state;
        const move = anyMove(game.view(turn), random);
        const [answer, twinAnswer] = [game.ask(turn, move), twin.ask(turn, move)];
        if (JSON.stringify(answer) !== JSON.stringify(twinAnswer) || answer.value.length > 1) continue;
        for (const each of [game, twin]) each.add(answer);
        expect(allSeenBy(seat, twin)).toBe(allSeenBy(seat, game));
        compared++;
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 50 });
    expect(compared).toBeGreaterThan(1000);
  });

  it("look the same in MyScrabble, byte for byte, whatever tiles are to come", () => {
    const property = fc.property(wordSettings, seeds, fc.nat(20), (options, seed, moves) => {
      const game = playOut([myScrabble, options, seed], moves);
      const twin = new TestGame({
        ok: true,
        value: game.events.with(0, { ...game.events[0], seed: "another" }),
      });
      for (const seat of SEATS) expect(allSeenBy(seat, twin)).toBe(allSeenBy(seat, game));
    });
    fc.assert(property, RUNS);
  });

  it("show nothing of how the other side lays out its ships", () => {
    const [game, twin] = [1, 2].map(() => battleship({ opponent: "friend" }).joined());
    for (const move of [put("cruiser a1 h secret"), { type: "remove", at: "a1" }]) game.play(1, move);
    for (const move of [{ type: "shuffle" }, { type: "shuffle" }]) twin.play(1, move);
    expect(allSeenBy(0, twin)).toBe(allSeenBy(0, game));
  });
});

it("refuses the other game's move, and says what this one has", () => {
  expect(battle().ask(0, { type: "quit" })).toEqual(refusal("wrong-game", "put, shoot or resign"));
});

it("cannot fold an event that does not belong", () => {
  const [created] = myScrabble().events;
  expect(() => replay([])).toThrow("at least one event");
  expect(() => replay([{ type: "ready", seat: 0 }])).toThrow("must begin with its creation");
  expect(() => replay([created, created])).toThrow('cannot go on with "created"');
  expect(() => replay([created, { type: "ready", seat: 0 }])).toThrow('cannot go on with "ready"');
});
