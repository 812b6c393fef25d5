import { type Reply, runCommand, wordsOfUpdate, wordsScoredBy } from "@gridplay/commands";
import { type Move, RULE_CODES } from "@gridplay/core";
import { type Game, type Host, hasCode, staleVersion, updateSchema } from "@gridplay/protocol";
import { withMeanings } from "../meanings.ts";
import { GAME_REFUSALS, type RouteGroup, route } from "../route.ts";
import { command, eventsQuery, reply, versionedMove } from "../schemas.ts";
import { answerEvents, EVENT_FORMATS } from "./events.ts";
import { reviewAsText } from "./hints-and-review.ts";

const NOT_FROM_A_MOVE = ["bad-settings", "bad-name", "no-hints", "pattern-misfit"];

/** A line that is sent again, such as `begin`, can be out of its phase before the host ever sees its version. */
async function runAtVersion(
  host: Host,
  game: Game,
  line: string,
  version: number | undefined,
): Promise<Reply> {
  try {
    return await runCommand(host, game, line, version);
  } catch (error) {
    const isStale = version !== undefined && version !== game.version;
    throw isStale && hasCode(error, "wrong-phase") ? staleVersion(version, game) : error;
  }
}

/** Making moves, and following a game. */
export const play: RouteGroup = {
  title: "Play",
  routes: [
    route({
      name: "move",
      method: "post",
      path: "/games/:id/moves",
      summary: "Make a move",
      description:
        "The answer's `events` are the move's, and then the computer's replies. With the `version` that the move was chosen at, a game that has moved on refuses it and sends the present game, which makes any retry safe.",
      access: "player",
      body: versionedMove,
      example: { type: "shoot", at: "b7" },
      status: 200,
      answer: updateSchema,
      refusals: [
        ...GAME_REFUSALS,
        "stale-version",
        ...RULE_CODES.filter((code) => !NOT_FROM_A_MOVE.includes(code)),
      ],
      handle: ({ host, id, body: { version, paused, ...move } }) =>
        host.move(id, move as Move, version, paused),
    }),
    route({
      name: "runCommand",
      method: "post",
      path: "/games/:id/commands",
      summary: "Type a command",
      description:
        "One whole line, as in the terminal: `shoot a1`, `b 47`, `help`. After `init`, or a `rematch` that begins, the answer is the new game. The `text` ends with the meanings of the words that it names.",
      access: "player",
      body: command,
      example: { line: "shoot b7" },
      status: 200,
      answer: reply,
      formats: { "text/plain": "The reply's `text` alone." },
      refusals: [
        ...GAME_REFUSALS,
        "bad-command",
        "stale-version",
        "no-such-pattern",
        "pattern-exists",
        "limit-reached",
        ...RULE_CODES,
      ],
      async handle({ host, id, body: { line, version }, format, hold }) {
        const {
          game,
          events,
          show,
          text: said,
        } = await runAtVersion(host, await host.open(id), line, version);
        const words = show?.kind === "hint" ? wordsScoredBy(show.hint) : wordsOfUpdate({ ...game, events });
        const text =
          show?.kind === "review"
            ? await hold(() => reviewAsText(host, host.review(id)))
            : await withMeanings(host, said, words, game.view.settings);
        return format === "text/plain" ? text : { ...game, events, text };
      },
    }),
    route({
      name: "getEvents",
      method: "get",
      path: "/games/:id/events",
      summary: "Follow a game",
      description:
        "The events after a version, with the game as it stands. Events are numbered from 1, and the last is number `version`.",
      access: "player",
      query: eventsQuery,
      status: 200,
      answer: updateSchema,
      formats: EVENT_FORMATS,
      refusals: GAME_REFUSALS,
      handle: (call) => answerEvents(call, (query) => call.host.events(call.id, query)),
    }),
  ],
};
