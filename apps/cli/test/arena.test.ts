import { readdirSync } from "node:fs";
import { join } from "node:path";
import { totalScore, turnsOf } from "@gridplay/core";
import { describe, expect, it } from "vitest";
import { figures, fleetAt, savedGame } from "./arena-set-up.ts";
import { User } from "./command.ts";

describe("the arena", () => {
  it("gives each game's shots in order, however many are played or saved, and sets an earlier run's aside", async () => {
    const user = new User();
    const args = "battleship --size 7 --rules salvo --map random --player normal --vs easy --seed 3";
    const [few, more] = await Promise.all([
      figures(user, `${args} --games 3`),
      figures(user, `${args} --games 6 --save games`),
    ]);
    expect(more.shots).toHaveLength(6);
    expect([more.shots.slice(0, 3), more.wins.slice(0, 3)]).toEqual([few.shots, few.wins]);
    expect(few.mean).toBeCloseTo(few.shots.reduce((sum, shots) => sum + shots) / 3);
    const { seat, end } = savedGame(user, 2);
    expect([seat, Number(end.winner === seat)]).toEqual([1, few.wins[1]]);

    const { errors } = await user.run(`arena ${args} --games 1 --save games`);
    const [, aside] = /now in "games.(.*)"/.exec(errors);
    expect(readdirSync(join(user.folder, "games"))).toEqual([aside, "game-1.gridplay.json"]);
    expect(readdirSync(join(user.folder, "games", aside))).toHaveLength(6);
  });

  it("prints the win rate, the mean with its error, the time per move and a histogram", async () => {
    const { output } = await new User().run("arena battleship --player normal --vs easy --games 8 --seed 3");
    expect(output).toMatch(/Win rate +(100|[6-9]\d)\.\d% \+\/- /);
    expect(output).toMatch(/Mean shots +\d\d\.\d\d \+\/- \d\.\d\d/);
    expect(output).toMatch(/Time per move +mean .* p99 /);
    expect(output).toMatch(/\n *\d+ to \d+ +▆+ +\d+\n/);
  });

  it("plays words, with a draw as half a win, and saves those games", async () => {
    const user = new User();
    const args = "myscrabble --player normal --vs easy --games 2 --seed 3 --save games";
    const { scores, against, wins } = await figures(user, args);
    expect(wins).toEqual(scores.map((score, game) => (Math.sign(score - against[game]) + 1) / 2));
    expect(Math.max(...scores)).toBeGreaterThan(0);
    expect(savedGame(user, 2)).toMatchObject({ seat: 1, end: { scores: [against[1], scores[1]] } });
  });

  it("plays double rules, and tells in what share of its turns each side scores", async () => {
    const user = new User();
    const args = "myscrabble --player normal --vs easy --rules double --games 1 --seed 3 --save games";
    const { turnsThatScore } = await figures(user, args);
    const turns = turnsOf(savedGame(user, 1).end);
    const [player, vs] = [0, 1].map((seat) => {
      const own = turns.filter(([play]) => play.seat === seat);
      return own.filter((turn) => totalScore(turn) > 0).length / own.length;
    });
    expect(turns).toHaveLength(28);
    expect(turnsThatScore).toEqual({ player, vs });
  });

  it("sinks the fleets of a file, one game for each, also in capitals and with h for horizontal", async () => {
    const user = new User();
    const lines = [
      fleetAt("a", "c", "e"),
      fleetAt("f", "e", "d").toUpperCase(),
      fleetAt("b", "d", "f").replaceAll("horizontal", " h"),
    ];
    user.write("fleets.jsonl", lines.join("\r\n\r\n"));
    const args = "battleship --player normal --size 6 --fleets fleets.jsonl --save games";
    expect((await figures(user, args)).shots).toHaveLength(3);
    const headsIn = (game) => savedGame(user, game).end.seas[1].ships.map(({ at }) => at);
    expect([1, 2, 3].map((game) => headsIn(game).join())).toEqual(["a1,c1,e1", "f1,e1,d1", "b1,d1,f1"]);
  });

  it("names the line of a fleet that will not do", async () => {
    const user = new User();
    user.write("fleets.jsonl", `${fleetAt("a", "c", "e")}\n${fleetAt("a", "a", "e")}\n`);
    expect(await user.refusal("arena battleship --player easy --size 6 --fleets fleets.jsonl")).toMatch(
      /Line 2 of the fleets file "fleets.jsonl".*(overlap|in the way|already)/,
    );
  });
});
