import {
  coachingSchema,
  doc,
  moveSchema,
  named,
  namedObject,
  newGameSchema,
  RULE_CODES,
  restartSchema,
  schemaOfAnyGame,
  seedSchema,
} from "@gridplay/core";
import * as z from "zod/mini";
import { gamePageSchema, gameRecordSchema, gameSchema, reviewSchema, updateSchema } from "../host.ts";
import { LONGEST_PAGE, LONGEST_WAIT_SECONDS } from "../http.ts";
import { countParameter, LONG_CALL_SECONDS, newToken, numberParameter, route } from "./route.ts";

/** What any route with a game's id can answer. */
export const GAME_REFUSALS = ["no-such-game", "damaged-game", "newer-format"] as const;

const NOT_FROM_A_MOVE = ["bad-settings", "bad-name", "no-hints", "pattern-misfit"];
const MOVE_REFUSALS = RULE_CODES.filter((code) => !NOT_FROM_A_MOVE.includes(code));

/** What a game's events can be answered in besides JSON. */
export const EVENT_FORMATS = {
  "text/event-stream":
    "One message for each event, with its number as the `id`, so that the header `Last-Event-ID` resumes it. A comment comes every 15 seconds while nothing happens. The stream ends when a rematch begins, two minutes after the end of the game, or with a message of the type `problem`.",
};

/** What a review can be answered in besides JSON. */
export const REVIEW_FORMATS = {
  "text/plain": "A chart and the summary, as text.",
  "text/event-stream":
    "A message of the type `progress`, for each move, with `done`, `total` and `latest`, a review of that move alone; then one of the type `review`, or `problem`.",
};

const count = z.optional(z.int().check(z.gte(0)));
const version = doc(count, "The `version` of the game that this was chosen at.");
const paused = doc(count, "Milliseconds spent watching the computer's replies, which are not your time.");
/** Each of the moves, with the version that it was chosen at. */
const moves = moveSchema.def.options.map((move) => z.strictObject({ ...move.shape, version, paused }));

/** A game, with the token of a player who was made for it. */
export const seatedGameSchema = namedObject("SeatedGame", "A game that you have just sat down to.", {
  ...gameSchema.shape,
  token: newToken,
});

const replySchema = namedObject("Reply", "What a command did.", {
  ...updateSchema.shape,
  text: doc(z.string(), "The reply in words."),
});

/** The version that the caller has, and how long to wait for a later one. */
export const eventsQuery = z.strictObject({
  after: doc(z.optional(countParameter), "The version that you have seen; 0 by default."),
  wait: doc(z.optional(numberParameter(0, LONGEST_WAIT_SECONDS)), "Seconds to wait for news; 0 by default."),
});

/** Starting, listing and removing games. */
export const GAME_ROUTES = {
  createGame: route("post", "/games", "Start a game", {
    description:
      "Settings that are left out take their defaults. Against a `friend` the answer has an `invite`. With `daily`, it is that day's puzzle; while your first try at it is open, you get that game. With `puzzle`, it is the one that `POST /puzzles` has made.",
    access: "player-or-new",
    body: newGameSchema,
    example: { game: "battleship", rules: "classic", opponent: "hard" },
    status: 201,
    answer: seatedGameSchema,
    refusals: ["bad-settings", "bad-name", "limit-reached"],
  }),
  makePuzzle: route("post", "/puzzles", "Make a puzzle from your words", {
    description:
      "A MyScrabble puzzle like the daily one, in which only your words score. Nothing is stored: the `code` is the whole puzzle. Play it by giving that as `puzzle` to `POST /games`, or by opening a page of Gridplay with `#` and the code after its address.",
    access: "player-or-new",
    body: z.strictObject({
      words: doc(z.string(), "Ten words or more, one to a line, each with its meaning if you like."),
      name: doc(z.optional(z.string()), "The puzzle's title; by default the list's own."),
      language: doc(z.optional(z.string()), "A code such as `de`, in place of the guess."),
      seed: doc(z.optional(z.union([seedSchema, z.int()])), "The same seed and words give the same puzzle."),
    }),
    example: {
      name: "At sea",
      words: "boat - it floats\nsail\nmast\ndeck\nrope\ntide\nwave\nreef\ngull\nanchor",
    },
    answer: z.object({
      code: z.string(),
      token: newToken,
      description: doc(z.string(), "How many words were taken and skipped, and for which language."),
    }),
    refusals: ["bad-settings"],
  }),
  listGames: route("get", "/games", "List your games", {
    description: "The newest first, a page at a time.",
    query: z.strictObject({
      limit: doc(z.optional(numberParameter(1, LONGEST_PAGE).check(z.int())), "How many; 20 by default."),
      cursor: doc(z.optional(z.string()), "The `next` of the page before."),
      unfinished: doc(z.optional(z.enum(["true", "false"])), "Leaves out the games that have ended."),
    }),
    answer: gamePageSchema,
  }),
  getGame: route("get", "/games/:id", "Look at a game", {
    description: "The view holds all that a program needs to choose its move.",
    answer: gameSchema,
    formats: { "text/plain": "The boards, drawn as text." },
    refusals: GAME_REFUSALS,
  }),
  removeGame: route("delete", "/games/:id", "Remove a game", {
    description:
      "Gives up a running game, and removes it for you alone. High scores and progress stay. A first try at a puzzle that is removed before its end is lost: every later one is for fun.",
    refusals: ["no-such-game"],
  }),
  restartGame: route("post", "/games/:id/restart", "Start Battleship afresh", {
    description:
      "What the command `init` does: a new game with this one's settings, but for those given. This one is dropped if nothing was shot. Refused against a friend.",
    body: restartSchema,
    example: { size: 8 },
    status: 201,
    answer: gameSchema,
    refusals: [...GAME_REFUSALS, "bad-settings", "wrong-game", "wrong-phase", "limit-reached"],
  }),
};

/** Making moves, and following a game. */
export const PLAY_ROUTES = {
  move: route("post", "/games/:id/moves", "Make a move", {
    description:
      "The answer's `events` are the move's, and then the computer's replies. With the `version` that the move was chosen at, a game that has moved on refuses it and sends the present game, which makes any retry safe.",
    body: named("Move", "A move in either game.", z.discriminatedUnion("type", moves as [(typeof moves)[0]])),
    example: { type: "shoot", at: "b7" },
    answer: updateSchema,
    refusals: [...GAME_REFUSALS, "stale-version", ...MOVE_REFUSALS],
  }),
  runCommand: route("post", "/games/:id/commands", "Type a command", {
    description:
      "One whole line, as in the terminal: `shoot a1`, `b 47`, `help`. After `init`, or a `rematch` that begins, the answer is the new game. The `text` ends with the meanings of the words that it names.",
    body: z.strictObject({ line: z.string(), version }),
    example: { line: "shoot b7" },
    answer: replySchema,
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
  }),
  getEvents: route("get", "/games/:id/events", "Follow a game", {
    description:
      "The events after a version, with the game as it stands. Events are numbered from 1, and the last is number `version`.",
    query: eventsQuery,
    answer: updateSchema,
    formats: EVENT_FORMATS,
    refusals: GAME_REFUSALS,
  }),
};

/** The computer's help during a game, and its verdict afterwards. */
export const REVIEW_ROUTES = {
  getHint: route("post", "/games/:id/hint", "Ask for the best move", {
    description:
      "Send its `move` as it is to play it, and then any `second` letter's. The game becomes unranked. Refused against a friend.",
    answer: named("Hint", "The best move.", schemaOfAnyGame("hint")),
    refusals: [...GAME_REFUSALS, "no-hints", "wrong-phase", "not-your-turn"],
  }),
  getCoaching: route("get", "/games/:id/coach", "Ask the coach", {
    description: "In MyScrabble against the computer, until the end. The game stays ranked.",
    answer: coachingSchema,
    refusals: [...GAME_REFUSALS, "no-hints"],
  }),
  getStats: route("get", "/games/:id/stats", "Get a game's figures", {
    description: "For both sides, at any time.",
    answer: named("Stats", "A game in figures.", schemaOfAnyGame("stats")),
    refusals: GAME_REFUSALS,
  }),
  getRecord: route("get", "/games/:id/record", "Export a finished game", {
    description: "Every event, secrets included. Saved as a file, it is what `gridplay review FILE` reads.",
    answer: gameRecordSchema,
    refusals: [...GAME_REFUSALS, "wrong-phase"],
  }),
  getReview: route("get", "/games/:id/review", "Review a finished game", {
    description: "Each move, judged on what could be known then. It can take some seconds.",
    answer: reviewSchema,
    formats: REVIEW_FORMATS,
    refusals: [...GAME_REFUSALS, "wrong-phase"],
    timeoutSeconds: LONG_CALL_SECONDS,
  }),
};
