import { counted, levelsOf, SEATS } from "@gridplay/core";
import type { Standing, Tournament, TournamentGame } from "@gridplay/protocol";
import type { Action, Confirmation, SharedLink } from "../actions.ts";
import type { TournamentSession } from "./session.ts";
import { describeResult, ownStanding, whyNoStart } from "./wording.ts";

/** One of the results that the organiser can give a stuck game. */
interface Ruling extends Action {
  /** The winner's name; null for a draw. */
  readonly winner: string | null;
  /** Such as `Ada beat Bo`. */
  readonly result: string;
}

/** What this player can do in a tournament as it stands. What is not offered is undefined, or an empty list. */
interface TournamentActions {
  readonly start: Action | undefined;
  /** One for each level, with that as its label. */
  readonly addComputer: readonly Action[];
  readonly join: ((name: string) => Promise<undefined>) | undefined;
  readonly handover: Action<SharedLink> | undefined;
  readonly leave: Action | undefined;
  readonly end: Action | undefined;
  remove(player: Standing): Action | undefined;
  decide(game: TournamentGame): Ruling[];
}

/** The actions, each with the question that it asks first. */
export function tournamentActions(session: TournamentSession): TournamentActions {
  const { tournament, client } = session;
  const { code, phase, you, standings, settings } = tournament;
  const isWaiting = phase === "waiting";
  const isOrganiser = you?.organiser === true && phase !== "ended";
  const isPlayer = ownStanding(tournament)?.status === "in" && phase !== "ended";
  const change = (label: string, ask: () => Promise<Tournament>, confirm?: Confirmation): Action => ({
    label,
    confirm,
    run: () => session.request(ask),
  });
  // Whoever is out before the start can join again, so there is nothing to warn of.
  const afterStart = (confirm: Confirmation): Confirmation | undefined => (isWaiting ? undefined : confirm);

  const start = change("Start", () => client.start(code), {
    question: `Start with ${counted(standings.length, "player")}?`,
    consequence: "Nobody can join afterwards.",
    label: "Start",
  });
  const leave = change(
    "Leave the tournament",
    () => client.leave(code),
    afterStart({
      question: "Leave the tournament?",
      consequence: "You lose any game that you are playing, and cannot come back.",
      label: "Leave",
    }),
  );
  const end = change("End the tournament", () => client.end(code), {
    question: "End the tournament now?",
    consequence: "Games that are still being played count for nobody.",
    label: "End it",
  });
  const remove = (name: string): Action =>
    change(
      `Remove ${name}`,
      () => client.removePlayer(code, name),
      afterStart({
        question: `Remove ${name}?`,
        consequence: "They lose any game that they are playing, and are not paired again.",
        label: "Remove",
      }),
    );
  const rulings = (game: TournamentGame): Ruling[] =>
    [...SEATS, null].map((seat) => {
      const { round, board, names } = game;
      const winner = seat === null ? null : names[seat];
      const result = describeResult({ ...game, winner: seat, status: "drawn" });
      const action = change(
        winner === null ? "A draw" : `${winner} wins`,
        () => client.decide(code, { round, board, winner: seat }),
        {
          question: `End the game on board ${board} with this result?`,
          consequence: `${result}.`,
          label: "Decide",
        },
      );
      return { ...action, winner, result };
    });
  const join = (name: string): Promise<undefined> => session.request(() => client.join(code, name));
  const handOver = async (): Promise<SharedLink> => session.linkTo("handover", await client.handover(code));

  return {
    start: isOrganiser && isWaiting ? { ...start, refusal: whyNoStart(tournament) } : undefined,
    addComputer: (isOrganiser && isWaiting ? levelsOf(settings.game) : []).map((level) =>
      change(level, () => client.addComputer(code, level)),
    ),
    join: isWaiting && !you?.name ? join : undefined,
    handover: isPlayer || isOrganiser ? { label: "Move to another device", run: handOver } : undefined,
    leave: isPlayer ? leave : undefined,
    end: isOrganiser ? end : undefined,
    remove: ({ name, status }) => (isOrganiser && status === "in" ? remove(name) : undefined),
    decide: (game) => (isOrganiser && game.status === "playing" ? rulings(game) : []),
  };
}
