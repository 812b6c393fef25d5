import { badCommand } from "../arguments.ts";
import { commandOf } from "../command.ts";
import { explanationOf } from "../meanings.ts";
import { say } from "../reply.ts";
import { ASCII } from "../text/glyphs.ts";
import { plainText } from "../text/line.ts";
import { drawPar, parSteps, wordsOfPar } from "./par.ts";

export const par = commandOf("myscrabble", {
  name: "par",
  phases: ["playing", "ended"],
  offered: ({ puzzle }) => puzzle?.line !== undefined,
  usage: "par",
  summary: "After a daily puzzle, shows the line that reaches par, step by step.",
  async run({ host, game }) {
    const { puzzle } = game.view;
    if (puzzle === undefined) throw badCommand("Only a daily puzzle has a par. Type daily to play today's.");
    const steps = parSteps(game.view);
    if (steps.length === 0)
      return say(game, `Par is ${puzzle.par}. Its line is shown once the puzzle has ended.`);
    // The line is worth seeing even if a meaning cannot be had.
    const verdicts = await Promise.allSettled(wordsOfPar(steps).map((word) => host.word(word, "built-in")));
    const meanings = verdicts.flatMap((verdict) =>
      verdict.status === "fulfilled" ? explanationOf(verdict.value.word, verdict.value.definition) : [],
    );
    return say(game, plainText(drawPar(steps, meanings, ASCII)), { kind: "par", steps, meanings });
  },
});
