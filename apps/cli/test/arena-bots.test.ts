import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { figures, savedGame } from "./arena-set-up.ts";
import { Author } from "./bot-set-up.ts";

const fleetsOf = ({ end }) => end.seas.map(({ ships }) => ships.map(({ cells }) => cells));

/** A process that has ended may stay listed until its new parent notices. */
const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);

describe("a program in the arena", () => {
  it("lives across games, is asked only when it must act, and plays each start from both seats", async () => {
    const author = new Author().writeBot(
      "bot",
      "play((view) => (note([process.pid, view.own.ready ? view.turn : view.seat, view.seat]), first(view)))",
    );
    const args =
      "battleship --size 6 --map random --player exec:./bot --vs exec:./other --games 4 --save games";
    const { wins, difference } = await figures(author.writeBot("other"), args);
    const notes = author.notesOf("bot");
    expect(new Set(notes.map(([pid]) => pid)).size).toBe(2);
    expect(notes.filter(([, turn, seat]) => turn !== seat)).toEqual([]);
    expect(difference).toMatchObject({ paired: true, wins: { mean: 0, error: 0 }, better: null });

    const games = [1, 2, 3].map((number) => savedGame(author, number));
    expect(games.map(({ end }) => end.names.join())).toEqual(["bot,other", "other,bot", "bot,other"]);
    expect(games.map(({ end, seat }) => Number(end.winner === seat))).toEqual(wins.slice(0, 3));
    expect(fleetsOf(games[1])).toEqual(fleetsOf(games[0]));
    expect(fleetsOf(games[2])).not.toEqual(fleetsOf(games[0]));
  });

  it("repeats a match from its seed, the program's own chance included", async () => {
    const author = new Author().writeBot(
      "bot",
      `let state = Number(process.env.GRIDPLAY_SEED);
      play(({ enemy }) => {
        const hidden = [...enemy.grid.join("").matchAll(/\\?/g)];
        const { index } = hidden[(state = (state * 48271) % 2147483647) % hidden.length];
        return { type: "shoot", at: "abcdef"[Math.floor(index / 6)] + ((index % 6) + 1) };
      })`,
    );
    const play = (seed) =>
      figures(author, `battleship --size 6 --player exec:./bot --vs easy --games 3 --seed ${seed}`);
    const [once, again, other] = await Promise.all([1, 1, 2].map(play));
    expect(again.shots).toEqual(once.shots);
    expect(other.shots).not.toEqual(once.shots);
  });

  it("sinks the same fleets as a level, and counts a fleet left afloat as the worst result", async () => {
    const author = new Author().writeBot("bot", 'play(() => ({ type: "resign" }))');
    const args = "battleship --size 7 --map random --habit rim --games 2 --seed 5";
    const [{ shots }] = await Promise.all([
      figures(author, `${args} --player exec:./bot --save games`),
      figures(author, `${args} --player easy --save level`),
    ]);
    expect(shots).toEqual([49, 49]);
    expect(fleetsOf(savedGame(author, 2))).toEqual(fleetsOf(savedGame(author, 2, "level")));
  });

  it("is told the word list in use, and gets the same board and racks from both seats", async () => {
    const author = new Author().writeBot(
      "bot",
      'note(fs.readFileSync(process.env.GRIDPLAY_WORDS, "utf8")); play(first)',
    );
    author.write("words.txt", "café\nBoat\n");
    const args =
      "myscrabble --player exec:./bot --vs easy --words words.txt --keep-capitals --games 2 --save games";
    const { scores, against, difference } = await figures(author, args);
    expect(author.notesOf("bot")).toEqual(["BOAT\nCAFE\n"]);
    expect(difference.points.mean).toBe((scores[0] + scores[1] - against[0] - against[1]) / 2);
    const { board, racks } = savedGame(author, 1).created;
    expect(savedGame(author, 2)).toMatchObject({ seat: 1, created: { board, racks } });
  });

  it("loses only the games in which it fails, by an illegal move, a crash or a flood", async () => {
    const author = new Author().writeBot(
      "bot",
      `const failures = [
        () => ({ type: "shoot", at: "a1" }),
        () => process.exit(1),
        () => void process.stdout.write("x".repeat(1e6)),
      ];
      play((view) => {
        if (view.seat === 1 || view.enemy.shots.length === 0) return first(view);
        note(0);
        return failures[fs.readFileSync(__filename + ".log", "utf8").match(/0/g).length - 1]();
      })`,
    );
    const args =
      "battleship --size 6 --player easy --vs exec:./bot --games 7 --jobs 1 --move-time 30 --save games";
    const { wins, forfeits } = await figures(author, args);
    expect(forfeits).toMatchObject([
      { by: "vs", kind: "illegal", games: [2], view: { seat: 0 } },
      { by: "vs", kind: "crash", games: [4] },
      { by: "vs", kind: "flood", games: [6] },
    ]);
    expect([wins[1], wins[3], wins[5]]).toEqual([1, 1, 1]);
    expect([2, 3, 4, 5, 6, 7].map((number) => savedGame(author, number).end.ending)).toEqual(
      Array(3).fill(["resigned", "finished"]).flat(),
    );
  });

  it("has the view, its answer and the refusal shown, and keeps its standard error", async () => {
    const author = new Author().writeBot(
      "bot",
      'console.error("my own"); play(() => ({ type: "shoot", at: "a1" }))',
    );
    const { code, output, errors } = await author.run(
      "arena battleship --player exec:./bot --vs easy --games 12",
    );
    expect(code).toBe(0);
    expect(errors).toMatch(/^my own\nexec:.\/bot forfeits a game. You have already shot/);
    expect(output).toMatch(
      /Difference +-100\.0 \+\/- 0\.0 .*\nVerdict +easy is better, beyond chance \(p = 0\.031\)/,
    );
    expect(output).toMatch(
      /forfeited game 1, and 11 more in the same way:\n +View +{"game":"battleship".*\n +Answer +{"type":"shoot","at":"a1"}\n +Refusal +You have already shot at a1/,
    );
  });

  it.each([
    [
      "myscrabble --player exec:./bot --vs easy",
      /Answer +{"type":"undo"}\n.*taken back.*\nerror: exec:.\/bot has made no legal move/,
    ],
    ["battleship --player exec:./nothing", /error: exec:.\/nothing: It could not be started/],
  ])("ends the run with a clear error: %s", async (args, reason) => {
    const author = new Author().writeBot("bot", 'play(() => ({ type: "undo" }))');
    expect(await author.refusal(`arena ${args}`)).toMatch(reason);
  });

  it.each(["its end", "SIGINT", "SIGKILL"])("leaves no process behind after %s", async (end) => {
    const author = new Author().writeBot(
      "bot",
      `note(process.pid); note(require("node:child_process").spawn("sleep", ["120"]).pid);
      for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
      play(${end === "its end" ? "briefly" : "() => {}"})`,
    );
    const run = author.start("arena battleship --size 6 --player exec:./bot --games 1");
    await expect.poll(() => author.notesOf("bot")).toHaveLength(2);
    await (end === "its end" ? run.exit : run.kill(end));
    await expect.poll(() => author.notesOf("bot").map(String).filter(isRunning)).toEqual([]);
  });
});
