import { setImmediate } from "node:timers/promises";
import {
  createRandom,
  type NewGame,
  newSecret,
  pickSettings,
  printable,
  quote,
  rulesOf,
  visibleName,
} from "@gridplay/core";
import { KeyedQueue, listNameOf, type Referee, type TournamentStore } from "@gridplay/host";
import {
  type Boards,
  type BoardsQuery,
  check,
  HostError,
  hashOf,
  type ListedTournament,
  MAX_TITLE_LENGTH,
  type NewTournament,
  newTournamentSchema,
  type Tournament,
  type TournamentQuery,
} from "@gridplay/protocol";
import { decide, endEarly, markDeleted, setPaused, start } from "./changes.ts";
import {
  addComputer,
  changePlayer,
  isMember,
  join,
  leave,
  moveEntrant,
  numberOf,
  offerPlace,
  remove,
} from "./entrants.ts";
import { type TournamentChange, TournamentRepository, unlessDeleted } from "./repository.ts";
import { moveSeat } from "./round-games.ts";
import { Runner } from "./runner.ts";
import { isRunning, TOURNAMENT_FORMAT, type TournamentState } from "./state.ts";
import { listedFor, readBoards, tournamentFor } from "./view.ts";

/** Without the letters and digits that look alike, since a link may be typed from the wall. */
const CODE_CHARACTERS = [..."23456789abcdefghjkmnpqrstuvwxyz"];
const CODE_LENGTH = 10;
const NOT_ORGANISER = "Only the organiser can do that, on the device that made the tournament.";

function newCode(): string {
  const random = createRandom(newSecret());
  return `tournament-${Array.from({ length: CODE_LENGTH }, () => random.pick(CODE_CHARACTERS)).join("")}`;
}

function parseTitle(text: string): string {
  const title = printable(text).trim();
  const length = visibleName(title) === "" ? 0 : [...title].length;
  if (length >= 1 && length <= MAX_TITLE_LENGTH) return title;
  const rule = `A tournament's name has 1 to ${MAX_TITLE_LENGTH} characters`;
  throw new HostError("bad-name", `${rule}; ${quote(title)} has ${length}.`);
}

/** The settings with their defaults filled in, and the word list. A game is drafted, so that no round can find them wanting. */
async function checkedSettings(
  referee: Referee,
  settings: NewGame,
): Promise<Pick<TournamentState, "settings" | "list" | "listName">> {
  const { game, opponent = "friend" } = settings;
  if (opponent !== "friend" || settings.names !== undefined || settings.daily || "puzzle" in settings) {
    const message =
      "A tournament pairs its own players: leave opponent, names, daily and puzzle out of its settings.";
    throw new HostError("bad-settings", message);
  }
  const { state } = await referee.draft({ ...settings, opponent }, [null, null]);
  const { opponent: _opponent, names: _names, daily: _daily, ...table } = rulesOf(game).settings;
  const list = "wordList" in state ? state.wordList.id : undefined;
  return {
    settings: { game, ...pickSettings(table, { ...state.settings }) },
    list,
    listName: listNameOf(state),
  };
}

/** A tournament that waits for its players. */
async function newState(
  referee: Referee,
  organiser: string,
  request: NewTournament,
): Promise<TournamentState> {
  const { name, format, rounds, settings } = check(newTournamentSchema, request);
  if (rounds !== undefined && format !== "swiss") {
    const message =
      "A round robin has as many rounds as its players need. Leave rounds out, or choose swiss.";
    throw new HostError("bad-settings", message);
  }
  return {
    documentFormat: TOURNAMENT_FORMAT,
    name: parseTitle(name),
    format,
    ...(await checkedSettings(referee, settings)),
    length: rounds ?? null,
    organiser,
    maker: organiser,
    activeAt: referee.now(),
    phase: "waiting",
    endedEarly: false,
    entrants: [],
    rounds: [],
    offers: [],
    moved: [],
    banned: [],
    unlisted: [],
    edits: 0,
  };
}

/** A server's tournaments. `player` is the caller's id. Whatever is turned down is a `HostError`, and changes nothing. */
export class Tournaments {
  /** The server starts it, and stops it before the store closes. */
  readonly runner: Runner;
  readonly #referee: Referee;
  readonly #repository: TournamentRepository;
  readonly #answers = new KeyedQueue();

  /** `onError` hears of failures that no caller is waiting for. */
  constructor(referee: Referee, store: TournamentStore, onError: (error: unknown) => void) {
    this.#referee = referee;
    this.#repository = new TournamentRepository(store, referee);
    this.runner = new Runner(referee, this.#repository, onError);
  }

  async create(player: string, request: NewTournament): Promise<Tournament> {
    const loaded = { code: newCode(), version: 1, state: await newState(this.#referee, player, request) };
    if (!(await this.#repository.save(loaded))) throw new Error("The new tournament's code is in use.");
    return tournamentFor(loaded, player);
  }

  async read(code: string, player: string | undefined, query: TournamentQuery = {}): Promise<Tournament> {
    const { after = 0, wait = 0, fromRound, signal } = query;
    const loaded = await this.#referee.waiters.until(
      { id: code, milliseconds: wait * 1000, signal },
      () => this.#repository.load(code),
      ({ version }) => version !== after,
    );
    if (unlessDeleted(loaded.state).phase === "playing") this.runner.run(code);
    // One change wakes the whole room. Answering one at a time lets the moves of running games go in between.
    if (wait > 0) await this.#answers.run(code, () => setImmediate());
    return tournamentFor(loaded, player, fromRound);
  }

  /** The tournaments that a player organises or has joined, in brief. */
  async list(player: string): Promise<ListedTournament[]> {
    return (await this.#repository.ofMember(player)).map((loaded) => listedFor(loaded, player));
  }

  boards(code: string, query: BoardsQuery = {}): Promise<Boards> {
    return readBoards(this.#referee, this.#repository, code, query);
  }

  join(code: string, player: string, name: string | undefined): Promise<Tournament> {
    return this.#change(code, player, (state) => join(state, player, name));
  }

  leave(code: string, player: string): Promise<Tournament> {
    return this.#change(code, player, (state) => leave(state, player));
  }

  /** What follows the `#` in a link that moves the player's place. It is shown once: only its hash is kept. */
  async handover(code: string, player: string): Promise<string> {
    const key = newSecret();
    await this.#change(code, player, (state) => offerPlace(state, player, hashOf(key)));
    return `${code}-${key}`;
  }

  /** The seat moves first. If the server stops just then, asking again finishes the move. */
  takeOver(code: string, player: string, key: string): Promise<Tournament> {
    return this.#change(code, player, async (state) => {
      const from = state.offers.find(({ hash }) => hash === hashOf(key))?.player;
      if (from === undefined) {
        // They may have taken the place already, and lost the answer.
        if (isMember(state, player)) return state;
        throw new HostError(
          "no-such-invite",
          "That link has been used already, or is incomplete. Make a new one.",
        );
      }
      if (from === player || [from, player].every((each) => numberOf(state, each) >= 0))
        throw new HostError(
          "own-invite",
          "This device is in that tournament already. Open the link on the other one.",
        );
      await moveSeat(this.#referee, code, state, from, player);
      return moveEntrant(state.organiser === from ? { ...state, organiser: player } : state, from, player);
    });
  }

  // What only the organiser can do.
  readonly start = this.#forOrganiser((state) => start(state, createRandom(newSecret())));
  readonly addComputer = this.#forOrganiser(addComputer);
  readonly removePlayer = this.#forOrganiser(remove);
  readonly changePlayer = this.#forOrganiser(changePlayer);
  readonly setPaused = this.#forOrganiser(setPaused);
  readonly decide = this.#forOrganiser(decide);
  readonly end = this.#forOrganiser(endEarly);
  readonly delete = this.#forOrganiser(markDeleted);

  #forOrganiser<Details extends unknown[]>(
    plan: (state: TournamentState, ...details: Details) => TournamentState,
  ): (code: string, player: string, ...details: Details) => Promise<Tournament> {
    return (code, player, ...details) =>
      this.#change(code, player, (state) => {
        if (state.organiser === player) return plan(state, ...details);
        throw new HostError("not-organiser", NOT_ORGANISER);
      });
  }

  async #change(code: string, player: string, plan: TournamentChange): Promise<Tournament> {
    const changed = await this.#repository.change(code, (state) => plan(unlessDeleted(state)));
    if (!isRunning(changed.state)) return tournamentFor(changed, player);
    this.runner.run(code);
    // The change is saved, so it has worked even if what follows from it has to wait for the runner.
    return tournamentFor(await this.runner.catchUp(code).catch(() => changed), player);
  }
}
