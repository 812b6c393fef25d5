import { type GameState, join, viewOf, withSeat } from "@gridplay/core";
import {
  HostError,
  hasCode,
  hashOf,
  type Invitation,
  invitationCode,
  type Player,
  readInviteCode,
  unwrapOrRefuse,
} from "@gridplay/protocol";
import type { LoadedGame } from "../storage/loaded-game.ts";
import { takeOverSeat } from "./handover.ts";
import type { Referee } from "./referee.ts";

function noSuchInvite(): HostError {
  return new HostError(
    "no-such-invite",
    "That link has been used already, is incomplete, or is to a game that was deleted. Ask for a new one.",
  );
}

function checkWaiting({ phase, ending, names }: GameState): void {
  if (phase === "waiting") return;
  const reason =
    ending === "cancelled" ? `${names[0]}'s game has been called off.` : "That link has been used already.";
  throw new HostError("no-such-invite", `${reason} Ask for a new link.`);
}

/** Only its players may hear that a game cannot be read. */
function hideGame(error: unknown): never {
  throw hasCode(error, "no-such-game", "damaged-game", "newer-format") ? noSuchInvite() : error;
}

/** What an invitation is to. It changes nothing. */
export async function readInvitation(referee: Referee, code: string): Promise<Invitation> {
  const invite = readInviteCode(code);
  if (invite === undefined) throw noSuchInvite();
  const { id, state } = await referee.games.load(invite.id).catch(hideGame);
  if (hashOf(code) !== hashOf(invitationCode(id, state.seed))) throw noSuchInvite();
  checkWaiting(state);
  return { game: state.game, settings: viewOf(state, 1).settings, from: state.names[0] };
}

async function acceptInvitation(
  referee: Referee,
  id: string,
  code: string,
  player: Player,
): Promise<LoadedGame> {
  const { after } = await referee.change(id, async ({ state, seating }) => {
    if (hashOf(code) !== hashOf(invitationCode(id, state.seed))) throw noSuchInvite();
    // The friend has joined already, and may have lost the answer.
    if (seating[1] === player.id) return { events: [] };
    checkWaiting(state);
    if (seating.includes(player.id)) {
      throw new HostError("own-invite", "That is your own invitation. Send it to your friend to open.");
    }
    return { events: unwrapOrRefuse(join(state, player.name)), seating: withSeat(seating, 1, player.id) };
  });
  return after;
}

async function acceptHandover(
  referee: Referee,
  id: string,
  code: string,
  player: Player,
): Promise<LoadedGame> {
  if (!(await takeOverSeat(referee, id, code, player.id))) throw noSuchInvite();
  return referee.load(id);
}

/** Seats a player at the game that a code is for. */
export async function takeInvitedSeat(referee: Referee, code: string, player: Player): Promise<LoadedGame> {
  const invite = readInviteCode(code);
  if (invite === undefined) throw noSuchInvite();
  const accept = invite.kind === "join" ? acceptInvitation : acceptHandover;
  return accept(referee, invite.id, code, player).catch(hideGame);
}
