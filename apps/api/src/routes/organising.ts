import { decisionSchema, newTournamentSchema, tournamentSchema } from "@gridplay/protocol";
import type { RouteGroup } from "../route.ts";
import { joinedTournament, newComputer } from "../schemas.ts";
import { TOURNAMENT_REFUSALS, tournamentRoute } from "./tournaments.ts";

const REFUSALS = [...TOURNAMENT_REFUSALS, "not-organiser", "wrong-phase"] as const;
const FOR_THE_ORGANISER = { access: "player", status: 200, answer: tournamentSchema } as const;

/** What a tournament's organiser does. */
export const organising: RouteGroup = {
  title: "Hosting a tournament",
  routes: [
    tournamentRoute({
      name: "createTournament",
      method: "post",
      path: "/tournaments",
      summary: "Host a tournament",
      description:
        "You are its organiser, and play only if you join. People open `SERVER/#CODE`. Without a token it makes a player too, and returns the `token`.",
      access: "player-or-new",
      body: newTournamentSchema,
      example: { name: "Friday club", format: "swiss", settings: { game: "battleship", clock: 60 } },
      status: 201,
      answer: joinedTournament,
      refusals: ["bad-settings", "bad-name", "limit-reached"],
      handle: ({ tournaments, player, body }) => tournaments.create(player.id, body),
    }),
    tournamentRoute({
      name: "addComputer",
      method: "post",
      path: "/tournaments/:code/computers",
      summary: "Add a computer as a player",
      description: "Before the start. It is paired as anyone is, and sees only what its seat may.",
      ...FOR_THE_ORGANISER,
      body: newComputer,
      example: { level: "hard" },
      refusals: [...REFUSALS, "bad-settings", "limit-reached"],
      handle: ({ tournaments, code, player, body }) => tournaments.addComputer(code, player.id, body.level),
    }),
    tournamentRoute({
      name: "removePlayer",
      method: "delete",
      path: "/tournaments/:code/players/:name",
      summary: "Remove a player",
      description:
        "After the start they keep their points, lose their present game, and are not paired again.",
      ...FOR_THE_ORGANISER,
      refusals: [...REFUSALS, "no-such-player"],
      handle: ({ tournaments, code, player, name }) => tournaments.removePlayer(code, player.id, name),
    }),
    tournamentRoute({
      name: "startTournament",
      method: "post",
      path: "/tournaments/:code/start",
      summary: "Start the first round",
      description:
        "It takes two players. Each later round begins by itself when the last game of the one before ends.",
      ...FOR_THE_ORGANISER,
      refusals: [...REFUSALS, "limit-reached"],
      handle: ({ tournaments, code, player }) => tournaments.start(code, player.id),
    }),
    tournamentRoute({
      name: "decideGame",
      method: "post",
      path: "/tournaments/:code/decide",
      summary: "Decide a stuck game",
      description:
        "Ends it with this `winner`, or with null as a draw. A game that has ended keeps its result.",
      ...FOR_THE_ORGANISER,
      body: decisionSchema,
      example: { round: 1, board: 2, winner: 0 },
      refusals: [...REFUSALS, "no-such-game"],
      handle: ({ tournaments, code, player, body }) => tournaments.decide(code, player.id, body),
    }),
    tournamentRoute({
      name: "endTournament",
      method: "post",
      path: "/tournaments/:code/end",
      summary: "End it early",
      description: "Games that are still being played count for nobody.",
      ...FOR_THE_ORGANISER,
      refusals: [...TOURNAMENT_REFUSALS, "not-organiser"],
      handle: ({ tournaments, code, player }) => tournaments.end(code, player.id),
    }),
  ],
};
