import fc from "fast-check";
import { expect, it } from "vitest";
import { RULE_SET_NAMES } from "./battleship/fleet.ts";
import { seenBy, spectatorViewOf } from "./game.ts";
import { battle, battleship, myScrabble, put } from "./testing.ts";

function watched({ state, events }) {
  return { view: spectatorViewOf(state), events: events.map((event) => seenBy(null, event)) };
}

it("shows the same of two games that differ only in their secrets", () => {
  const settings = fc.record({
    rules: fc.constantFrom(...RULE_SET_NAMES),
    map: fc.constantFrom("square", "random"),
    size: fc.constant(10),
    open: fc.boolean(),
  });
  fc.assert(
    fc.property(settings, fc.string(), fc.string(), (options, ...seeds) => {
      const [one, another] = seeds.map((seed) => {
        const game = battleship(options, seed);
        for (const seat of [0, 1]) game.play(seat, { type: "quickStart" });
        return watched(game);
      });
      expect(one).toEqual(another);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("shows each map just as the other player knows it", () => {
  const game = battle({ opponent: "friend" });
  game.shoot(0, "c1 c2 f6");
  game.shoot(1, "a1 f1");
  const { seat, own, enemy } = spectatorViewOf(game.state);
  expect({ seat, own, enemy }).toEqual({ seat: null, own: game.view(1).enemy, enemy: game.view(0).enemy });
  expect([own.ships, enemy.ships.map(({ ship }) => ship)]).toEqual([[], ["cruiser"]]);
});

it("shows both fleets at the end, without the players' notes", () => {
  const game = battleship({ opponent: "friend" }).joined();
  game.play(0, put("cruiser c1 h flagship"));
  for (const seat of [0, 1]) game.play(seat, { type: "quickStart" });
  game.play(1, { type: "resign" });
  const { own, enemy } = spectatorViewOf(game.state);
  expect([own.ships.length, enemy.ships.length]).toEqual([3, 3]);
  expect(JSON.stringify(watched(game))).not.toContain("flagship");
});

it("shows a word game as the players see it, and not its seed", () => {
  const game = myScrabble({ opponent: "friend", rack: true }, "the secret seed").joined();
  expect(spectatorViewOf(game.state)).toEqual({ ...game.view(1), seat: null });
  expect(JSON.stringify(watched(game))).not.toContain("secret");
});
