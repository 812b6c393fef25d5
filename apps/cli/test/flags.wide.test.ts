import { describe, expect, it } from "vitest";
import { User } from "./command.ts";

/** Each of these is refused before its server is asked. */
const SERVER = "127.0.0.1:1";
const TOURNAMENT = `http://${SERVER}/#tournament-k3f9w2x7qa`;

describe("the command's flags", () => {
  it.each([
    ["battleship --size 11", "Give 6, 7, 8, 9 or 10."],
    ["battleship --clock 5m", "friend"],
    ["battleship --rules paper --touch", "Leave out --touch"],
    ["practice --sede 3", "Did you mean --seed?"],
    ["practice 6", 'practice does not take "6"'],
    ["myscrabble --rack maybe", "Give true or false"],
    [`myscrabble --names ${"n".repeat(33)}`, "32"],
    ["myscrabble --keep-capitals", "Give --words FILE too"],
    ["--server ftp://here", "Give the server's address"],
    ["--words words.txt daily", "daily has no use for --words"],
    ["join link Ann", 'join does not take "Ann"'],
    [`--server ${SERVER} join link`, "join has no use for --server"],
    [`join ${TOURNAMENT}-${"0".repeat(32)} --name Ann`, "Leave out --name"],
    ["watch nonsense", "not a whole Gridplay link"],
    [`review --words words.txt ${TOURNAMENT}`, "Leave out --words"],
    ["tournament", "gridplay tournament battleship --server URL"],
    ["tournament batleship", "Did you mean battleship?"],
    [`tournament --server ${SERVER} ${TOURNAMENT}`, "Leave out --server"],
    ["--words words.txt tournament myscrabble", "has no use for --words"],

    ["arena battleship", "--player"],
    ["arena battleship --player easy 5", 'does not take "5"'],
    ["arena battleship --player hard --jobs 4", "--jobs is for a program"],
    ["arena battleship --player nemesis --habit same --map random", "One fleet does not fit"],
    ["arena battleship --player nemesis --habit rim --vs hard", "cannot be used with"],
    ["arena battleship --player nemesis --memory 0", "--memory"],
    ["arena myscrabble --player nemesis", "easy, normal, hard or expert"],
    ["arena battleship --player exec:node bot", "whole command in quotes"],
    ["arena battleship --player bot.py", 'such as "exec:python3 bot.py"'],
    ["arena battleship --player exec:", 'such as "exec:python3 bot.py"'],
    ["arena battleship --player exec:./bot --move-time 0", "a number of seconds"],

    ["bot -- node bot", '"node" is no link'],
    [`bot ${TOURNAMENT} --games 2 -- true`, "Leave out --games"],
    [`bot ${SERVER} --game myscrabble --size 7 -- true`, "MyScrabble has no --size"],
    [`bot ${SERVER} --game myscrabble --rules salvo -- true`, "MyScrabble has no --rules salvo"],
    [`bot ${SERVER} --rules double --size 7 -- true`, "Battleship has no --rules double"],

    [`--server ${SERVER} serve --port 0`, "serve has no use for --server"],
    ["serve --port 65536", /0 to 65,?535/],
    ["serve --port 0 --host=", "an address of this machine"],
    ["serve --port 0 --url games.example", "such as https://games.example.com"],
    ["serve --port 0 --url https://games.example/#join-1", "address that others open"],
    ["serve --port 0 --rate-limit many", "whole number"],
    ["serve --port 0 --rate-limit 0 --trust-proxy 1", "Leave one out"],
    ["serve --port 0 --trust-proxy everyone", "number of proxies"],
    ["serve --port 0 --cors localhost:5173", "such as http://localhost:5173"],
    ["serve --port 0 --cors https://bot.example/play", "with no path"],
    ["serve --port 0 --words missing.txt", "missing.txt"],
  ])("refuse %j", async (args, advice) => {
    expect(await new User().refusal(args)).toMatch(advice);
  });

  it.each(["myscrabble", "practice", "arena myscrabble --player easy --games 1"])(
    "keep a list's capitalised words for %s",
    async (command) => {
      const user = new User();
      user.write("words.txt", "Anker\nSegel\nrudern\n");
      const { output, errors } = await user.run(`${command} --words words.txt --keep-capitals`);
      expect(output + errors).toContain('Took 3 words from "words.txt" and skipped none.');
    },
  );
});
