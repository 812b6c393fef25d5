import { describe } from "vitest";
import { friendsSuite } from "./friends-suite.ts";
import { gamesSuite } from "./games-suite.ts";
import { memorySuite } from "./memory-suite.ts";
import { movesSuite } from "./moves-suite.ts";
import { patternsAndScoresSuite } from "./patterns-and-scores-suite.ts";
import { progressSuite } from "./progress-suite.ts";
import { type NewPlayer, TIME_LIMIT } from "./set-up.ts";
import { wordGameSuite } from "./word-game-suite.ts";

/** What every `Host` must do. Its word list must hold BOAT, and it must not limit requests. */
export function describeHost(name: string, newPlayer: NewPlayer): void {
  describe(`${name} as a host`, TIME_LIMIT, () => {
    gamesSuite(newPlayer);
    movesSuite(newPlayer);
    friendsSuite(newPlayer);
    patternsAndScoresSuite(newPlayer);
    memorySuite(newPlayer);
    wordGameSuite(newPlayer);
    progressSuite(newPlayer);
  });
}
