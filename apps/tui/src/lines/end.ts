import type { GameSession, Glossary } from "@gridplay/client";
import {
  drawLearned,
  drawPar,
  LEARNED_TITLE,
  learnedAfter,
  parSteps,
  shareLines,
  showsLearned,
  span,
  wordsOfPar,
} from "@gridplay/commands";
import { whyNoRematch } from "@gridplay/core";
import type { LineConsole } from "./line-console.ts";
import { MEANING_WAIT_MS } from "./review.ts";

/** What follows a game's last board: what nemesis has learned, par's line, the lines to share, and what to type. */
export async function printEnd(
  io: LineConsole,
  { host, view }: GameSession,
  glossary: Glossary,
): Promise<void> {
  const learned = await learnedAfter(host, view);
  if (learned?.games && showsLearned(view))
    io.draw([
      [],
      [span(LEARNED_TITLE, "title")],
      ...drawLearned(learned, view.settings, io.glyphs, io.width),
      [],
    ]);
  const steps = parSteps(view);
  if (steps.length > 0) {
    const meanings = await glossary.within(MEANING_WAIT_MS.inReview, wordsOfPar(steps));
    io.draw([[], ...drawPar(steps, meanings, io.glyphs, io.width)]);
  }
  const shared = shareLines(view).map((text) => [span(text)]);
  if (shared.length > 0) io.draw([[], [span("To share:", "title")], ...shared, []]);
  const rematch = whyNoRematch(view) === undefined ? "rematch to play again, " : "";
  io.say(`Type ${rematch}review to go through the game, or exit.`);
}
