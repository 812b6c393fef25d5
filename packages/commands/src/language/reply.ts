import { listOf, type Move } from "@gridplay/core";
import { type Game, HostError, hasCode, type Update } from "@gridplay/protocol";
import { describeEnd, describeEvent, describeGame, describeTurn } from "../describe/game.ts";
import type { Context, Reply, Show } from "./command.ts";

const LOST_REMATCH = "This game has had its rematch, which is no longer here. Start a new game.";

/** A reply that changed nothing in the game. */
export function say(game: Game, text: string, show?: Show): Reply {
  return { game, events: [], text, ...(show === undefined ? { note: text } : { show }) };
}

/** The reply that opens another game. */
export function announce(game: Game, lead = "A new game. "): Reply {
  const note = `${lead}${describeGame(game.view).title}.`;
  return { game, events: [], text: `${note}\n${describeTurn(game.view)}`, note };
}

/** An update's events in words, and then what is still to place, or how the game ended. */
export function describeUpdate({ view, events }: Update): string {
  const lines = events.flatMap((event) => describeEvent(event, view) ?? []);
  if (view.phase === "setup" && lines.length > 0) lines.push(describeTurn(view));
  if (events.some(({ type }) => type === "ended")) {
    const { details, words: groups = [] } = describeEnd(view);
    lines.push(...details, ...groups.map(({ title, words }) => `${title}: ${listOf(words)}.`));
  }
  return lines.join("\n");
}

/** A move that could not be got through to its host. It may have arrived all the same. */
export class UnconfirmedMoveError extends HostError {
  readonly move: Move;
  readonly version: number | undefined;

  constructor(move: Move, version: number | undefined, cause: HostError) {
    super(cause.code, cause.message, { cause: cause.cause });
    this.move = move;
    this.version = version;
  }
}

function explainLostRematch(error: unknown): never {
  throw hasCode(error, "no-such-game") ? new HostError("rematch-started", LOST_REMATCH) : error;
}

/** Makes a move, as a gesture or a command does. Once a rematch begins, the reply has the new game. */
export async function runMove({ host, game: { id }, version, paused }: Context, move: Move): Promise<Reply> {
  let update: Update;
  try {
    update = await host.move(id, move, version, paused);
  } catch (error) {
    if (hasCode(error, "unavailable")) throw new UnconfirmedMoveError(move, version, error);
    // Whoever asks for a rematch that has begun already wants to be taken to it.
    const begun = hasCode(error, "rematch-started") && (await host.open(id)).view.rematch.id;
    if (!begun) throw error;
    return announce(await host.open(begun).catch(explainLostRematch));
  }
  const { events, ...game } = update;
  const rematch = events.find((event) => event.type === "rematchStarted");
  if (rematch === undefined) return { game, events, text: describeUpdate(update) };
  return { ...announce(await host.open(rematch.id)), events };
}
