import { Glossary } from "@gridplay/client";
import { drawReview, type Explanation, wordsOfSteps } from "@gridplay/commands";
import type { GameReview, Host, ReviewProgress } from "@gridplay/protocol";
import { drawMeanings } from "../messages.ts";
import type { LineConsole } from "./console.ts";

const PROGRESS_STEPS = 4;
/** Printed lines cannot be added to later, so what follows a word waits this long for its meaning, and no longer. */
export const MEANING_WAIT_MS = { inPlay: 400, inReview: 5000 };

export async function printMeanings(io: LineConsole, coming: Promise<Explanation[]>): Promise<void> {
  const explanations = await coming;
  if (explanations.length > 0) io.draw(drawMeanings(explanations));
}

/** Prints a review, and a few lines of progress while it is made. */
export async function printReview(
  io: LineConsole,
  review: (onProgress: ReviewProgress) => Promise<GameReview>,
  host: Host,
): Promise<void> {
  const stepOf = (done: number, total: number): number => Math.floor((done * PROGRESS_STEPS) / total);
  const finished = await review((done, total) => {
    if (stepOf(done, total) > stepOf(done - 1, total)) io.say(`Judged ${done} of ${total} moves.`);
  });
  io.draw(drawReview(finished, io.glyphs));
  const printed = new AbortController();
  const glossary = new Glossary({ host, view: finished, whileOpen: printed.signal });
  await printMeanings(io, glossary.within(MEANING_WAIT_MS.inReview, wordsOfSteps(finished.steps)));
  printed.abort();
}
