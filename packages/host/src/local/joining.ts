import { join, withSeat } from "@gridplay/core";
import { HostError, hasCode, unwrapOrRefuse } from "../errors.ts";
import type { Player } from "../host.ts";
import { invitationCode, readInviteCode } from "../invites.ts";
import { hashOf } from "../secrets.ts";
import type { LoadedGame } from "../storage/game-repository.ts";
import { takeOverSeat } from "./handover.ts";
import type { Referee } from "./referee.ts";

function noSuchInvite(): HostError {
  return new HostError(
    "no-such-invite",
    "That link has been used already, or is not whole. Ask for a new one.",
  );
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
    if (state.phase !== "waiting") throw noSuchInvite();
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
  try {
    return await (invite.kind === "join" ? acceptInvitation : acceptHandover)(
      referee,
      invite.id,
      code,
      player,
    );
  } catch (error) {
    // Only its players may hear that a game cannot be read.
    throw hasCode(error, "no-such-game", "damaged-game", "newer-format") ? noSuchInvite() : error;
  }
}
