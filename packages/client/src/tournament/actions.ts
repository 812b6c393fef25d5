import { type AnyLevel, counted, levelsOf, SEATS, type Seat } from "@gridplay/core";
import {
  hasRoundsToCome,
  type Standing,
  type Tournament,
  type TournamentGame,
  whyTooLate,
} from "@gridplay/protocol";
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

/** Something that takes a typed name. */
type Naming = (name: string) => Promise<undefined>;

/** What this player can do in a tournament as it stands. What is not offered is undefined, or an empty list. */
interface TournamentActions {
  readonly start: Action | undefined;
  /** One for each level, with that as its label. */
  readonly addComputer: readonly Action[];
  readonly join: Naming | undefined;
  /** For a player who is away, or has left. */
  readonly comeBack: Action | undefined;
  readonly handover: Action<SharedLink> | undefined;
  readonly leave: Action | undefined;
  readonly pause: Action | undefined;
  readonly resume: Action | undefined;
  readonly end: Action | undefined;
  readonly deletion: Action | undefined;
  /** One for each player who was removed. */
  readonly allow: readonly (Action & { readonly name: string })[];
  rename(player: Standing): Naming | undefined;
  remove(player: Standing): Action | undefined;
  /** The results that can be given to a running game, or in place of one that was given. */
  decide(game: TournamentGame): Ruling[];
}

/** The actions, each with the question that it asks first. */
export function tournamentActions(session: TournamentSession): TournamentActions {
  const { tournament, client } = session;
  const { code, phase, paused, format, you, standings, settings, removed = [] } = tournament;
  const isWaiting = phase === "waiting";
  const isOrganiser = you?.organiser === true && phase !== "ended";
  const own = ownStanding(tournament);
  const isPlayer = (own?.status === "in" || own?.status === "away") && phase !== "ended";
  const isBetween = phase === "playing" && hasRoundsToCome(tournament);
  const canSetUp = isOrganiser && isWaiting;
  const change = (label: string, ask: () => Promise<Tournament>, confirm?: Confirmation): Action => {
    return { label, confirm, run: () => session.request(ask) };
  };

  const start = change("Start", () => client.start(code), {
    question: `Start with ${counted(standings.length, "player")}?`,
    consequence:
      format === "swiss" ? "Latecomers can join until the last round begins." : "Nobody can join afterwards.",
    label: "Start",
  });
  const addComputer = (level: AnyLevel): Action => change(level, () => client.addComputer(code, level));
  const join = (name: string): Promise<undefined> => session.request(() => client.join(code, name));
  const comeBack = change("I am back", () => client.join(code));
  const handOver = async (): Promise<SharedLink> => session.linkTo("handover", await client.handover(code));
  const leave = change("Leave the tournament", () => client.leave(code), {
    question: "Leave the tournament?",
    consequence: `You lose any game that you are playing, and keep your points.${isBetween ? " You can come back for a later round." : ""}`,
    label: "Leave",
  });
  const pause = change("Pause before the next round", () => client.setPaused(code, true));
  const end = change("End the tournament", () => client.end(code), {
    question: "End the tournament now?",
    consequence: "Games that are still being played count for nobody.",
    label: "End it",
  });
  const deletion: Action = {
    label: "Delete the tournament",
    confirm: {
      question: "Delete the tournament for everyone?",
      consequence: `Its names, standings and links go for good${phase === "playing" ? ", and running games count for nobody" : ""}. Players keep their own games.`,
      label: "Delete",
    },
    run: () => session.delete(),
  };
  const remove = (name: string): Action =>
    change(`Remove ${name}`, () => client.removePlayer(code, name), {
      question: `Remove ${name}?`,
      consequence: `${isWaiting ? "They" : "They lose any game that they are playing, come last, and"} cannot join again unless you allow it.`,
      label: "Remove",
    });
  const rename = (old: string, name: string): Promise<undefined> =>
    session.request(() => client.changePlayer(code, old, { name }));
  const ruling = (game: TournamentGame, seat: Seat | null): Ruling => {
    const { round, board, names, decided } = game;
    const winner = seat === null ? null : names[seat];
    const result = describeResult({ ...game, winner: seat, status: "drawn" });
    const confirm = {
      question: decided
        ? `Correct the result of round ${round}, board ${board}?`
        : `End the game on board ${board} with this result?`,
      consequence: `${result}. ${winner === null ? "Each gets half a point." : `${winner} gets the point.`}`,
      label: decided ? "Correct" : "Decide",
    };
    const decide = (): Promise<Tournament> => client.decide(code, { round, board, winner: seat });
    return { ...change(winner === null ? "A draw" : `${winner} wins`, decide, confirm), winner, result };
  };

  return {
    start: canSetUp ? { ...start, refusal: whyNoStart(tournament) } : undefined,
    addComputer: canSetUp ? levelsOf(settings.game).map(addComputer) : [],
    join: own || you?.removed || whyTooLate(tournament) ? undefined : join,
    comeBack: isBetween && (own?.status === "away" || own?.status === "left") ? comeBack : undefined,
    handover: isPlayer || isOrganiser ? { label: "Move to another device", run: handOver } : undefined,
    leave: isPlayer ? { ...leave, confirm: isWaiting ? undefined : leave.confirm } : undefined,
    pause: isOrganiser && isBetween && !paused ? pause : undefined,
    resume: isOrganiser && paused ? change("End the pause", () => client.setPaused(code, false)) : undefined,
    end: isOrganiser ? end : undefined,
    deletion: you?.organiser ? deletion : undefined,
    allow: (isOrganiser ? removed : []).map((name) => ({
      ...change(`Let ${name} join again`, () => client.changePlayer(code, name, { removed: false })),
      name,
    })),
    rename: (player) => (you?.organiser ? (name) => rename(player.name, name) : undefined),
    remove: ({ name, status }) => (isOrganiser && status !== "removed" ? remove(name) : undefined),
    decide: (game) =>
      (you?.organiser && (game.decided || game.status === "playing") ? [...SEATS, null] : [])
        .filter((seat) => !game.decided || seat !== game.winner)
        .map((seat) => ruling(game, seat)),
  };
}
