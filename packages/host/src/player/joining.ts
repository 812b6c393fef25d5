import { type GameState, join, SEATS, viewOf, withSeat } from "@gridplay/core";
import {
  HostError,
  hasCode,
  hashOf,
  type Invitation,
  invitationCode,
  isSameSecret,
  type Player,
  readCode,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import type { Referee } from "../referee/referee.ts";
import { listNameOf } from "../referee/views.ts";
import { retryOnConflict } from "../scheduling.ts";
import type { LoadedGame } from "../storage/store.ts";

/* The two codes that give a player a seat: an invitation to the free one, and a handover of someone's own. */

function noSuchInvite(): HostError {
  return new HostError(
    "no-such-invite",
    "That link has been used already, is incomplete, or is to a game that was deleted. Ask for a new one.",
  );
}

function seatedAlready(where: string): HostError {
  const message = `You have a seat in ${where} already. Open the link on the other device.`;
  return new HostError("own-invite", message);
}

function checkWaiting({ phase, ending, names }: GameState): void {
  if (phase === "waiting") return;
  const reason =
    ending === "cancelled" ? `${names[0]}'s game has been called off.` : "That link has been used already.";
  throw new HostError("no-such-invite", `${reason} Ask for a new link.`);
}

/** The game that a code invites to. Only its players may hear that a game cannot be read. */
async function invitedGame(referee: Referee, code: string): Promise<LoadedGame> {
  const game = await referee.games.loadIfReadable(readCode(code, "join")?.id ?? "");
  if (game && isSameSecret(code, invitationCode(game.id, game.state.seed))) return game;
  throw noSuchInvite();
}

/** What an invitation is to. It changes nothing. */
export async function readInvitation(referee: Referee, code: string): Promise<Invitation> {
  const { state } = await invitedGame(referee, code);
  checkWaiting(state);
  return {
    game: state.game,
    settings: viewOf(state, 1).settings,
    from: state.names[0],
    wordList: listNameOf(state),
  };
}

async function acceptInvitation(referee: Referee, code: string, player: Player): Promise<LoadedGame> {
  return referee.change((await invitedGame(referee, code)).id, ({ state, seating }) => {
    // The friend has joined already, and may have lost the answer.
    if (seating[1] === player.id) return { events: [] };
    checkWaiting(state);
    if (seating.includes(player.id))
      throw new HostError("own-invite", "That is your own invitation. Send it to your friend to open.");
    return { events: unwrapOrRefuse(join(state, player.name)), seating: withSeat(seating, 1, player.id) };
  });
}

/** A game, its rematch, the rematch of that, and so on, as far as they still exist and can be read. */
async function withRematches(referee: Referee, first: LoadedGame): Promise<LoadedGame[]> {
  const games = [first];
  // A restored game can name any rematch, even itself.
  for (let next = first.state.rematch.id; next !== null && games.every(({ id }) => id !== next); ) {
    const rematch = await referee.games.loadIfReadable(next);
    if (rematch === undefined) break;
    games.push(rematch);
    next = rematch.state.rematch.id;
  }
  return games;
}

/** Gives a player the seat that was offered under a code, in its game and in that game's rematches. */
function acceptHandover(referee: Referee, id: string, codeHash: string, player: string): Promise<LoadedGame> {
  return retryOnConflict(async () => {
    const game = await referee.games.loadIfReadable(id);
    if (game === undefined) throw noSuchInvite();
    const seat = SEATS.find((each) => game.offers?.[each] === codeHash);
    const isSeated = game.seating.includes(player);
    // They have taken the seat already, and may have lost the answer.
    if (seat === undefined && isSeated) return referee.load(id);
    if (seat === undefined) throw noSuchInvite();
    if (isSeated) throw seatedAlready("that game");
    const games = await withRematches(referee, game);
    if (games.some(({ seating }) => seating.includes(player) && seating.includes(game.seating[seat])))
      throw seatedAlready("that game's rematch");
    const revisions = games.map((each) => ({ id: each.id, ...each.saved }));
    if (!(await referee.store.takeSeat(id, player, codeHash, revisions))) return undefined;
    for (const moved of games) referee.waiters.wakeFor(moved);
    referee.waiters.wake(player);
    return referee.load(id);
  });
}

/** Seats a player at the game that a code is for. */
export function takeInvitedSeat(referee: Referee, code: string, player: Player): Promise<LoadedGame> {
  const id = readCode(code, "handover")?.id;
  const seating = id
    ? acceptHandover(referee, id, hashOf(code), player.id)
    : acceptInvitation(referee, code, player);
  // The game may be deleted meanwhile.
  return seating.catch((error: unknown) =>
    Promise.reject(hasCode(error, "no-such-game") ? noSuchInvite() : error),
  );
}
