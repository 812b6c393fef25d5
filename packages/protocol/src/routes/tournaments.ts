import { doc, namedObject } from "@gridplay/core";
import * as z from "zod/mini";
import {
  boardsSchema,
  decisionSchema,
  levelSchema,
  MAX_PLAYERS,
  newTournamentSchema,
  playerChangeSchema,
  tournamentSchema,
} from "../tournament.ts";
import { handoverSchema, namingSchema } from "./friends.ts";
import { eventsQuery } from "./games.ts";
import { countParameter, newToken, route } from "./route.ts";

/** What any route with a tournament's code can answer. */
const TOURNAMENT_REFUSALS = ["no-such-tournament", "damaged-game", "newer-format"] as const;
const ORGANISER_REFUSALS = [...TOURNAMENT_REFUSALS, "not-organiser", "wrong-phase"] as const;

const joinedTournamentSchema = namedObject("JoinedTournament", "A tournament that you have made or joined.", {
  ...tournamentSchema.shape,
  token: newToken,
});

const boardVersions = z.string().check(
  z.regex(new RegExp(`^\\d{1,9}(,\\d{1,9}){0,${MAX_PLAYERS / 2 - 1}}$`), {
    error: "must be the boards' versions with commas between them, such as 12,9,31.",
  }),
);

/** What a tournament's organiser does. */
export const ORGANISER_ROUTES = {
  createTournament: route("post", "/tournaments", "Host a tournament", {
    description: "You are its organiser, and play only if you join. People open `SERVER/#CODE`.",
    access: "player-or-new",
    body: newTournamentSchema,
    example: { name: "Friday club", format: "swiss", settings: { game: "battleship", clock: 60 } },
    status: 201,
    answer: joinedTournamentSchema,
    refusals: ["bad-settings", "bad-name", "limit-reached"],
  }),
  addComputer: route("post", "/tournaments/:code/computers", "Add a computer as a player", {
    description: "Before the start. It is paired as anyone is, and sees only what its seat may.",
    body: z.strictObject({ level: levelSchema }),
    example: { level: "hard" },
    answer: tournamentSchema,
    refusals: [...ORGANISER_REFUSALS, "bad-settings", "limit-reached"],
  }),
  removePlayer: route("delete", "/tournaments/:code/players/:name", "Remove a player", {
    description:
      "Their token cannot join again unless you allow it. After the start they lose their present game, and come last in the standings.",
    answer: tournamentSchema,
    refusals: [...ORGANISER_REFUSALS, "no-such-player"],
  }),
  changePlayer: route("patch", "/tournaments/:code/players/:name", "Rename a player, or let one back", {
    description:
      "At any time. A new name replaces the old one in the standings and in all their games, and they cannot change it back.",
    body: playerChangeSchema,
    example: { name: "Grace" },
    answer: tournamentSchema,
    refusals: [...ORGANISER_REFUSALS, "no-such-player", "bad-name", "name-taken", "limit-reached"],
  }),
  startTournament: route("post", "/tournaments/:code/start", "Start the first round", {
    description:
      "It takes two players. Each later round begins by itself when the last game of the one before ends.",
    answer: tournamentSchema,
    refusals: [...ORGANISER_REFUSALS, "limit-reached"],
  }),
  pauseTournament: route("post", "/tournaments/:code/pause", "Pause before the next round", {
    description: "The games under way go on.",
    answer: tournamentSchema,
    refusals: ORGANISER_REFUSALS,
  }),
  resumeTournament: route("post", "/tournaments/:code/resume", "End the pause", {
    description: "The next round begins as soon as this one is over.",
    answer: tournamentSchema,
    refusals: ORGANISER_REFUSALS,
  }),
  decideGame: route("post", "/tournaments/:code/decide", "Decide a stuck game, or correct that", {
    description:
      "Ends it with this `winner`, or with null as a draw. A game that you have decided can be decided again, also after the tournament; any other keeps its result.",
    body: decisionSchema,
    example: { round: 1, board: 2, winner: 0 },
    answer: tournamentSchema,
    refusals: [...ORGANISER_REFUSALS, "no-such-game", "limit-reached"],
  }),
  endTournament: route("post", "/tournaments/:code/end", "End it early", {
    description: "Games that are still being played count for nobody.",
    answer: tournamentSchema,
    refusals: [...TOURNAMENT_REFUSALS, "not-organiser"],
  }),
  deleteTournament: route("delete", "/tournaments/:code", "Delete it", {
    description:
      "Its names, standings and links for spectators go, and running games count for nobody. Players keep their own games and progress.",
    refusals: [...TOURNAMENT_REFUSALS, "not-organiser"],
  }),
};

/** What a tournament's players and spectators do. */
export const TOURNAMENT_ROUTES = {
  joinTournament: route("post", "/tournaments/:code/players", "Join a tournament", {
    description:
      "Under a name that nobody else in it has: until the start, or in `swiss` until the last round has begun. Joining again brings you back if you are `away` or have `left`, and before the start changes your name.",
    access: "player-or-new",
    body: namingSchema,
    example: { name: "Ada" },
    status: 201,
    answer: joinedTournamentSchema,
    refusals: [...TOURNAMENT_REFUSALS, "bad-name", "name-taken", "wrong-phase", "removed", "limit-reached"],
  }),
  getTournament: route("get", "/tournaments/:code", "Follow a tournament", {
    description:
      "Its standings and its games. With your token also `game`, the id of the game that you are to play, which is an ordinary one against a friend.",
    access: "player-or-anyone",
    query: z.strictObject({
      ...eventsQuery.shape,
      fromRound: doc(z.optional(countParameter), "Leaves out the games and byes of earlier rounds."),
    }),
    answer: tournamentSchema,
    refusals: TOURNAMENT_REFUSALS,
  }),
  getBoards: route("get", "/tournaments/:code/boards", "Follow all of a round's games", {
    description:
      "The present round's games as spectators see them, in one request. Say which you have, and it answers as soon as any has changed, with just those, or with all when a new round begins.",
    access: "anyone",
    query: z.strictObject({
      round: doc(z.optional(countParameter), "The round whose boards you have."),
      seen: doc(z.optional(boardVersions), "The `version` that you have of each board, such as `12,9,31`."),
      wait: eventsQuery.shape.wait,
    }),
    answer: boardsSchema,
    refusals: TOURNAMENT_REFUSALS,
  }),
  getStandings: route("get", "/tournaments/:code/standings.csv", "Download the standings", {
    description:
      "Any part of a name that a spreadsheet could take for a formula has an apostrophe before it.",
    access: "anyone",
    formats: { "text/csv": "A heading, and a line for each player, in UTF-8." },
    refusals: TOURNAMENT_REFUSALS,
  }),
  leaveTournament: route("post", "/tournaments/:code/leave", "Leave a tournament", {
    description:
      "After the start you keep your points and lose your present game. After the end, it only leaves your overview.",
    answer: tournamentSchema,
    refusals: TOURNAMENT_REFUSALS,
  }),
  handOverTournament: route("post", "/tournaments/:code/handover", "Move your place elsewhere", {
    description:
      "The `invite` is the tournament's code, a dash and a key; a person opens `SERVER/#INVITE`. It replaces any earlier one.",
    answer: handoverSchema,
    refusals: [...TOURNAMENT_REFUSALS, "no-such-player", "removed"],
  }),
  takeOverTournament: route("post", "/tournaments/:code/takeover", "Take over a place", {
    description:
      "You become what the key's maker was: a player with their present game, the organiser, or both. A key works once; the whole `invite` will do for it.",
    access: "player-or-new",
    body: z.strictObject({ key: z.string() }),
    example: { key: "9c1185a5c5e9fc54612808977ee8f548" },
    answer: joinedTournamentSchema,
    refusals: [...TOURNAMENT_REFUSALS, "no-such-invite", "own-invite"],
  }),
};
