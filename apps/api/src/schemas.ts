import { BATTLESHIP_SETTINGS, GAMES, rankingsOf } from "@gridplay/core";
import {
  gameSchema,
  LONGEST_PAGE,
  LONGEST_WAIT_SECONDS,
  levelSchema,
  MAX_PLAYERS,
  moveSchema,
  type Problem,
  patternSchema,
  scoreTableSchema,
  tournamentSchema,
  updateSchema,
  wordScoreTableSchema,
} from "@gridplay/protocol";
import * as z from "zod/mini";
import { CODES } from "./codes.ts";

/* What only the API takes and gives. The rest are the host's own formats. */

const version = z.optional(z.int().check(z.gte(0)));
const between = (least: number, most: number): z.ZodMiniNumber =>
  z.coerce.number().check(z.gte(least), z.lte(most));

/** The query or the body of a route that takes none. */
export const nothing = z.strictObject({});
export const naming = z.strictObject({ name: z.optional(z.string()) });
export const command = z.strictObject({ line: z.string(), version });

const moves = moveSchema.def.options.map((move) =>
  z.strictObject({ ...move.shape, version, paused: version }),
);
/** Each of the host's moves, with the version that it was chosen at. */
export const versionedMove = z.discriminatedUnion("type", moves as [(typeof moves)[number]]);

/* Queries, and the bodies of small requests. */

export const listQuery = z.strictObject({
  limit: z.optional(between(1, LONGEST_PAGE).check(z.int())),
  cursor: z.optional(z.string()),
  unfinished: z.optional(z.enum(["true", "false"])),
});
export const eventNumber = between(0, Number.MAX_SAFE_INTEGER).check(z.int());
export const eventsQuery = z.strictObject({
  after: z.optional(eventNumber),
  wait: z.optional(between(0, LONGEST_WAIT_SECONDS)),
});
export const seatQuery = z.strictObject({ seat: z.optional(between(0, 1).check(z.int())) });
export const tournamentQuery = z.strictObject({ ...eventsQuery.shape, fromRound: z.optional(eventNumber) });
export const boardsQuery = z.strictObject({
  round: z.optional(eventNumber),
  seen: z.optional(
    z.string().check(
      z.regex(new RegExp(`^\\d{1,9}(,\\d{1,9}){0,${MAX_PLAYERS / 2 - 1}}$`), {
        error: "must be the boards' versions with commas between them, such as 12,9,31.",
      }),
    ),
  ),
  wait: eventsQuery.shape.wait,
});
export const progressQuery = z.strictObject({ today: z.optional(z.string()) });
export const memoryQuery = z.strictObject({
  letters: z.optional(z.enum(BATTLESHIP_SETTINGS.letters.values)),
});
export const wordQuery = z.strictObject({ list: z.optional(z.literal("built-in")) });
export const newComputer = z.strictObject({ level: levelSchema });
export const takeover = z.strictObject({ key: z.string() });
const ranking = z.enum(GAMES.flatMap(rankingsOf));
export const highScoresQuery = z.strictObject({ game: z.optional(z.enum(GAMES)), by: z.optional(ranking) });

/* Answers. */

export const player = z.object({ id: z.string(), name: z.nullable(z.string()), token: z.string() });
export const seatedGame = z.object({ ...gameSchema.shape, token: z.optional(z.string()) });
export const reply = z.object({ ...updateSchema.shape, text: z.string() });
export const handover = z.object({ invite: z.string() });
export const watchCode = z.object({ code: z.string() });
export const joinedTournament = z.object({
  ...tournamentSchema.shape,
  token: z.optional(z.string()),
});
export const patternList = z.object({ patterns: z.array(patternSchema) });
export const highScores = z.object({
  by: ranking,
  tables: z.array(z.union([scoreTableSchema, wordScoreTableSchema])),
});
export const health = z.object({
  name: z.literal("gridplay"),
  status: z.enum(["ok", "unavailable"]),
  detail: z.optional(z.string()),
});

export const problem = z.object({
  type: z.string(),
  title: z.string(),
  status: z.int(),
  code: z.enum(Object.keys(CODES)),
  detail: z.string(),
  game: z.optional(gameSchema),
}) satisfies z.ZodMiniType<Problem>;
