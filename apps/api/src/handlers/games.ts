import {
  describeMeaning,
  drawGame,
  drawReview,
  explainWords,
  plainText,
  runCommand,
  wordsOfSteps,
  wordsOfUpdate,
  wordsScoredBy,
} from "@gridplay/commands";
import type { View } from "@gridplay/core";
import { describeDictionary, parseDictionary, WordListError } from "@gridplay/dictionary/base";
import { makeOwnPuzzle } from "@gridplay/host/own-puzzle";
import {
  check,
  countParameter,
  type EventQuery,
  type GameReview,
  type Host,
  HostError,
  hasCode,
  type ReviewProgress,
  staleVersion,
  type Update,
  type WatchedUpdate,
} from "@gridplay/protocol";
import { problemOf } from "../problems.ts";
import { type EventStream, openStream } from "../send.ts";
import type { Call, Handlers } from "./call.ts";

function readWords(...list: Parameters<typeof parseDictionary>) {
  try {
    return parseDictionary(...list);
  } catch (error) {
    throw error instanceof WordListError ? new HostError("bad-settings", error.message) : error;
  }
}

/** A finished game, as a player or a spectator reaches it. */
interface Reviewable {
  record(): Promise<unknown>;
  review(onProgress?: ReviewProgress): Promise<GameReview>;
}

/** Starting, playing, following and reviewing one's own games. */
export const GAME_HANDLERS = {
  createGame: ({ host, body }) => host.create(body),
  async makePuzzle({ body: { words, name, seed, language }, server, player, signal }) {
    const list = readWords(words, name ?? "My words", { language, keepCapitals: true });
    const computer = server.referee.computerFor(player.id, signal);
    const description = describeDictionary(list, { language: '"language"' });
    const titled = { ...list, title: name ?? list.title };
    const code = await makeOwnPuzzle(titled, computer, seed?.toString()).catch((error) => {
      if (!hasCode(error, "bad-settings")) throw error;
      // The description of the list names the words that the puzzle may be missing.
      throw new HostError(error.code, `${error.message} ${description}`);
    });
    return { code, description };
  },
  listGames: ({ host, query }) => host.list({ ...query, unfinished: query.unfinished === "true" }),
  async getGame({ host, id, format }) {
    const game = await host.open(id);
    return format === "text/plain" ? plainText(drawGame(game.view)) : game;
  },
  removeGame: ({ host, id }) => host.remove(id),
  restartGame: ({ host, id, body }) => host.restart(id, body),

  move: ({ host, id, body: { version, paused, ...move } }) => host.move(id, move, version, paused),
  async runCommand({ server, host, player, request, id, body: { line, version }, format }) {
    const before = await host.open(id);
    const {
      game,
      events,
      show,
      text: said,
    } = await runCommand({ host, game: before, version }, line).catch((error) => {
      // A line that is sent again, such as `begin`, can be out of its phase before the host ever sees its version.
      const isStale = version !== undefined && version !== before.version;
      throw isStale && hasCode(error, "wrong-phase") ? staleVersion(version, before) : error;
    });
    const words = show?.kind === "hint" ? wordsScoredBy(show.hint) : wordsOfUpdate({ ...game, events });
    const text =
      show?.kind === "review"
        ? await server.limiter.hold(player, request, async () => reviewAsText(host, await host.review(id)))
        : await withMeanings(host, said, words, game.view);
    return format === "text/plain" ? text : { ...game, events, text };
  },
  getEvents: (call) => answerEvents(call, (query) => call.host.events(call.id, query)),

  getHint: ({ host, id }) => host.hint(id),
  getCoaching: ({ host, id }) => host.coach(id),
  getStats: ({ host, id }) => host.stats(id),
  getRecord: ({ host, id }) => host.record(id),
  getReview: (call) =>
    answerReview(call, {
      record: () => call.host.record(call.id),
      review: (onProgress) => call.host.review(call.id, onProgress),
    }),
} satisfies Partial<Handlers>;

/** Answers with a stream. Once that has begun, a failure can only be told as an event. */
async function stream({ response, server }: Call, work: (events: EventStream) => Promise<void>) {
  const events = openStream(response);
  await work(events).catch((error) => events.send({ event: "problem", data: problemOf(error, server.log) }));
  return undefined;
}

/** Answers with a game's events: at once, after a wait, or as a stream. */
export async function answerEvents<News extends Update | WatchedUpdate>(
  call: Call & { readonly query: Partial<EventQuery> },
  ask: (query: EventQuery) => Promise<News>,
): Promise<News | undefined> {
  const { after = 0, wait = 0 } = call.query;
  const { server, request, signal } = call;
  const { lingerSeconds, heartbeatSeconds } = server.limits;
  if (call.format === undefined) return ask({ after, wait, signal });
  const lastId = check(countParameter, request.get("Last-Event-ID") ?? after, "Last-Event-ID");
  // A refusal must come before the stream begins, while it can still have its own status.
  let latest = await ask({ after: lastId });
  return stream(call, async (events) => {
    let closingTime = Number.POSITIVE_INFINITY;
    while (!signal.aborted) {
      const { version, view } = latest;
      let number = version - latest.events.length;
      for (const data of latest.events) await events.send({ id: ++number, data });
      if (latest.events.length === 0) await events.heartbeat();
      if (view.phase === "ended") closingTime = Math.min(closingTime, Date.now() + lingerSeconds * 1000);
      const seconds = Math.min(heartbeatSeconds, (closingTime - Date.now()) / 1000);
      if (view.rematch.id !== null || seconds <= 0) return;
      latest = await ask({ after: version, wait: seconds, signal });
    }
  });
}

/** Answers with a review: whole, as text, or as a stream with its progress ahead of it. */
export async function answerReview(call: Call, game: Reviewable): Promise<GameReview | string | undefined> {
  if (call.format === undefined) return game.review();
  if (call.format === "text/plain") return reviewAsText(call.host, await game.review());
  // A refusal must come before the stream begins, while it can still have its own status.
  await game.record();
  return stream(call, async (events) => {
    let sent = Promise.resolve();
    const data = await game.review((done, total, soFar) => {
      const latest = { ...soFar, steps: soFar.steps.slice(-1) };
      sent = sent.then(() => events.send({ event: "progress", data: { done, total, latest } }));
    });
    await sent;
    await events.send({ event: "review", data });
  });
}

function reviewAsText(host: Host, review: GameReview): Promise<string> {
  return withMeanings(host, plainText(drawReview(review)), wordsOfSteps(review.steps), review);
}

/** A text, followed by a line for the meaning of each of some scored words. One that cannot be read is left out. */
async function withMeanings(
  host: Host,
  text: string,
  words: readonly string[],
  game: View | GameReview,
): Promise<string> {
  const lines = (await explainWords(host, game, words)).map(describeMeaning);
  return [text, ...lines].join("\n");
}
