import { describe, expect, it } from "vitest";
import { figures, fleetAt, savedGame } from "./arena-set-up.ts";
import { Author } from "./bot-set-up.ts";
import { User } from "./command.ts";

describe("the arena", () => {
  it("plays the same word games whether or not it saves them", async () => {
    const args = "myscrabble --player normal --vs easy --games 2 --seed 3";
    const [{ moveMs: _, ...plain }, saved] = await Promise.all(
      [args, `${args} --save games`].map((each) => figures(new User(), each)),
    );
    expect(saved).toMatchObject(plain);
  });

  it("lets nemesis remember each run of games, and no further", async () => {
    const args = "battleship --player nemesis --size 7 --habit same --games 5 --seed 3";
    const [{ shots, stages }, firsts] = await Promise.all(
      [`${args} --memory 4`, args].map((each) => figures(new User(), each)),
    );
    expect(shots[3]).toBe(12);
    expect([shots[0], shots[4]]).toEqual([firsts.shots[0], firsts.shots[4]]);
    expect(stages).toMatchObject([
      { from: 1, to: 1 },
      { from: 2, to: 3 },
      { from: 4, to: 4, mean: 12 },
    ]);
  });

  it("lets nemesis remember a program's fleet within a run", async () => {
    const ships = ["carrier", "destroyer", "cruiser"].map((ship, row) => ({
      ship,
      at: `${"bdf"[row]}2`,
      orientation: "horizontal",
    }));
    const author = new Author().writeBot(
      "bot",
      `play((view) => view.own.ready ? first(view) : view.own.ships.length ? { type: "begin" } : { type: "arrange", ships: ${JSON.stringify(ships)} })`,
    );
    const { shots } = await figures(
      author,
      "battleship --size 6 --player nemesis --vs exec:./bot --games 5 --memory 4 --seed 1",
    );
    expect(shots[3]).toBe(10);
    expect(shots[4]).toBeGreaterThan(10);
  });

  it("takes a game from a program that thinks for ever, and starts it anew for the next", async () => {
    const author = new Author().writeBot(
      "bot",
      "play((view) => { while (view.seat === 0 && view.enemy.shots.length === 1); return first(view) })",
    );
    const args =
      "battleship --size 6 --player easy --vs exec:./bot --games 3 --jobs 1 --move-time 2 --save games";
    expect((await figures(author, args)).forfeits).toMatchObject([{ by: "vs", kind: "timeout", games: [2] }]);
    expect([2, 3].map((number) => savedGame(author, number).end.ending)).toEqual(["resigned", "finished"]);
  });

  it.each([
    ["myscrabble --player easy --vs exec:./bot --games 1", "has made no legal move"],
    ["battleship --player easy --save bot", '"bot" is a file'],
  ])("ends the run with a clear error: %s", async (args, reason) => {
    const author = new Author().writeBot("bot", 'play(() => ({ type: "undo" }))');
    expect(await author.refusal(`arena ${args}`)).toContain(reason);
  });

  it.each([
    [fleetAt("a", "c", "e").slice(0, -9), "one whole JSON array"],
    ["[]", "also has"],
  ])("says what is wrong with the fleet %s", async (line, reason) => {
    const user = new User();
    user.write("fleets.jsonl", line);
    expect(await user.refusal("arena battleship --player easy --size 6 --fleets fleets.jsonl")).toContain(
      reason,
    );
  });
});
