import { LocalSpectator, type Referee } from "@gridplay/host";
import type { Boards, BoardsQuery, LiveBoard } from "@gridplay/protocol";
import { hasCode } from "@gridplay/protocol";
import type { TournamentRepository } from "./repository.ts";
import { UNREADABLE } from "./round-games.ts";
import type { RoundGame } from "./state.ts";

async function presentRound(repository: TournamentRepository, code: string) {
  const rounds = (await repository.load(code)).state.rounds.filter(({ isOpen }) => isOpen);
  return { round: rounds.length, games: rounds.at(-1)?.games ?? [] };
}

/** Nothing if the caller has it as it is, or if it has been deleted. */
async function unseenBoard(
  referee: Referee,
  { id, watch }: RoundGame,
  board: number,
  seen = 0,
): Promise<LiveBoard[]> {
  try {
    if ((await referee.games.load(id)).entries.length === seen) return [];
    return [{ board, watch, ...(await new LocalSpectator(referee).watch(watch)) }];
  } catch (error) {
    if (hasCode(error, ...UNREADABLE, "no-such-invite")) return [];
    throw error;
  }
}

/** The boards of the present round that the caller has not seen, as soon as there are any or a round begins. */
export async function readBoards(
  referee: Referee,
  repository: TournamentRepository,
  code: string,
  { round: known, seen = [], wait = 0, signal }: BoardsQuery,
): Promise<Boards> {
  const ids = (await presentRound(repository, code)).games.map(({ id }) => id);
  return referee.waiters.until(
    { id: [code, ...ids], milliseconds: wait * 1000, signal },
    async () => {
      const { round, games } = await presentRound(repository, code);
      const versions = round === known ? seen : [];
      const boards = games.map((game, index) => unseenBoard(referee, game, index + 1, versions[index]));
      return { round, boards: (await Promise.all(boards)).flat() };
    },
    ({ round, boards }) => round !== known || boards.length > 0,
  );
}
