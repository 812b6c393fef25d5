import { deriveSeed, type GameName } from "@gridplay/core";
import { wordFileFor } from "../bot/files.ts";
import { hasWords } from "../settings.ts";
import { startThinking } from "../thinking.ts";
import { type FailedSide, type Forfeit, Forfeits, ROLES, type Role } from "./forfeits.ts";
import { Lane, type Match, type Words } from "./lane.ts";
import { showProgress } from "./progress.ts";
import { saveGame } from "./save.ts";
import { sideOf } from "./side.ts";

const NO_WORDS: Words = { id: "", name: "", has: () => false };

/**
 * Plays a match in as many lanes as `--jobs` says. Pairs of games, or runs, are dealt to them in turn and not as they
 * come free, so that a program with a state or chance of its own gets the same games each time.
 */
export async function playMatch<Game extends GameName, Outcome>(
  match: Match<Game, Outcome>,
): Promise<{ outcomes: Outcome[]; forfeits: Forfeit[] }> {
  const { game, games, player, vs = player, moveTime, jobs, runLength = 1 } = match;
  const { computer, dictionary, close } = await startThinking(match);
  const words = hasWords(game) ? await dictionary() : NO_WORDS;
  const wordFile = await wordFileFor(
    game,
    async () => `${[...(await dictionary()).trie.words()].join("\n")}\n`,
  );
  const contestants = { player, vs };
  const lanes = Array.from(
    { length: jobs },
    (_, lane) =>
      new Lane(match, words, (role) =>
        sideOf(contestants[role], computer, { moveTime, wordFile, seed: deriveSeed(match.seed, role, lane) }),
      ),
  );
  const failedSide = (role: Role): FailedSide => ({
    role,
    name: contestants[role],
    hasMoved: lanes.some(({ sides }) => sides[role].hasMoved),
  });
  const forfeits = new Forfeits();
  const outcomes: Outcome[] = [];
  const dealt = Math.max(runLength, 2);
  let [done, isOver] = [0, false];

  const playShare = async (lane: Lane<Game>, from: number, to: number): Promise<void> => {
    for (let index = from; index < Math.min(to, games) && !isOver; index++) {
      if (lanes[Math.floor(index / dealt) % jobs] !== lane) continue;
      const played = await lane.play(index);
      if (isOver) return;
      const { failure, seat } = played;
      if (failure) forfeits.add(failedSide(failure.view.seat === seat ? "player" : "vs"), index, failure);
      saveGame(match.save, index, played);
      outcomes[index] = match.outcomeOf(played);
      showProgress(++done, games);
    }
  };
  try {
    // The first pair is played alone, so that a program which does not work says so once.
    await Promise.all(lanes.map((lane) => playShare(lane, 0, 2)));
    await Promise.all(lanes.map((lane) => playShare(lane, 2, games)));
    for (const role of ROLES) forfeits.checkMoved(failedSide(role));
    return { outcomes, forfeits: forfeits.all() };
  } finally {
    isOver = true;
    await Promise.all([close(), ...lanes.flatMap(({ sides }) => ROLES.map((role) => sides[role].stop()))]);
  }
}
