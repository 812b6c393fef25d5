import {
  describePlace,
  describeStage,
  describeTournament,
  TournamentSession,
  tournamentActions,
} from "@gridplay/client";
import { span, table } from "@gridplay/commands";
import { foldWidth } from "@gridplay/core";
import { HostError, MAX_PLAYERS, type Tournament, whyTooLate } from "@gridplay/protocol";
import type { ToTournament } from "../destinations.ts";
import { describeConnection, splitCommand } from "../messages.ts";
import type { Places } from "../places.ts";
import { drawQr } from "../qr.ts";
import { commandNamed, commandsNow, DELETED, type Task, taskFor } from "../tournament/commands.ts";
import { describeChanges, drawEntrants, drawResults } from "../tournament/text.ts";
import type { LineConsole } from "./console.ts";
import { watchGame } from "./watch.ts";

const USUAL_WIDTH = 80;

/** The commands that only line mode needs. */
const OWN_COMMANDS = [
  { usage: "standings", summary: "show how it stands" },
  {
    usage: "wait [PLAYERS]",
    summary: "read no more until your next game or the end, or until so many have joined",
  },
  { usage: "qr", summary: "show the link as a QR code" },
  { usage: "help", summary: "list these commands" },
  { usage: "exit", summary: "stop following it; you stay in it" },
] as const;

/** A tournament in line mode, until the player's next game. */
export class LineTournament {
  readonly #io: LineConsole;
  readonly #places: Places;
  readonly #to: ToTournament;
  readonly #session: TournamentSession;
  /** The tournament as the user last heard of it. */
  #told: Tournament;
  #hadTrouble = false;
  /** While `wait` is at work: what it waits for. */
  #isReached: (() => boolean) | undefined;
  #isOver = false;

  constructor(io: LineConsole, places: Places, to: ToTournament) {
    this.#io = io;
    this.#to = to;
    this.#session = new TournamentSession(to.client, to.tournament);
    this.#told = to.tournament;
    this.#places = places;
  }

  /** Follows it until `exit` or the end of the input. */
  async run(): Promise<void> {
    const [io, session] = [this.#io, this.#session];
    io.inView = () => session.tournament.code;
    session.subscribe({ onChange: () => this.#leaveForGame() });
    this.#leaveForGame();
    try {
      io.say(`${this.#told.name}: ${describeTournament(this.#told)}. Type help for the commands, or exit.`);
      if (this.#to.asksName) await this.#askName();
      if (this.#told.phase === "waiting" && !session.tournament.you?.name) await this.#obey("link");
      this.#printStandings();
      for (this.#tellNews(); !this.#isOver && !session.lost; this.#tellNews())
        await this.#takeTurn().catch(io.sayError);
      if (session.lost) throw session.lost;
    } finally {
      session.close();
    }
  }

  /** Does one line, which was typed in a game. */
  obeyOnce(line: string): Promise<void> {
    return this.#obey(line).finally(() => this.#session.close());
  }

  /** The overview would do it a moment later, and by then a script's next line would have come here. */
  #leaveForGame(): void {
    const { tournament, client } = this.#session;
    const id = tournament.game;
    if (id && this.#places.overview.visit(id)) this.#io.leaveFor({ kind: "game", server: client.server, id });
  }

  async #takeTurn(): Promise<void> {
    const io = this.#io;
    if (this.#session.tournament.phase === "ended" || this.#isReached?.()) this.#isReached = undefined;
    const stop = this.#session.subscribe({ onChange: () => this.#isDue && io.wake() });
    const line = await io.askUnlessWoken("Tournament", this.#isReached !== undefined);
    stop();
    if (line !== null) await this.#obey(line ?? "exit");
  }

  async #askName(): Promise<void> {
    while (!this.#session.tournament.you?.name && !whyTooLate(this.#session.tournament)) {
      const name = (await this.#io.ask("Your name, or nothing to watch only"))?.trim();
      if (!name) return;
      await this.#obey(`join ${name}`).catch(this.#io.sayError);
    }
  }

  async #obey(line: string): Promise<void> {
    const [io, commands] = [this.#io, commandsNow(this.#session, this.#to)];
    const { word, argument } = splitCommand(line);
    switch (word) {
      case "":
      case "standings":
        return this.#printStandings();
      case "wait":
        return this.#wait(foldWidth(argument));
      case "qr": {
        const code = drawQr(this.#session.link.link, io.look);
        return code.length > 0
          ? io.draw(code)
          : io.say("A QR code needs a terminal with UTF-8. Type link instead.");
      }
      case "help": {
        const all = [...commands, ...OWN_COMMANDS];
        return io.draw(table(all.map(({ usage, summary }) => [[span(usage, "code")], [span(summary)]])));
      }
      case "exit":
        this.#isOver = true;
        return;
      default: {
        const others = OWN_COMMANDS.map(({ usage }) => usage);
        return this.#do(taskFor(commandNamed(commands, word, others), argument));
      }
    }
  }

  #wait(argument: string): void {
    const players = argument === "" ? Infinity : Number(argument);
    if (argument !== "" && (!/^\d+$/.test(argument) || players > MAX_PLAYERS))
      throw new HostError(
        "bad-command",
        `Type wait by itself, or with a number of players up to ${MAX_PLAYERS}.`,
      );
    this.#isReached = () => this.#session.tournament.standings.length >= players;
  }

  async #do({ confirm, run }: Task): Promise<void> {
    const io = this.#io;
    const outcome = (await io.confirm(confirm)) ? await run() : undefined;
    if (outcome === undefined) return;
    this.#isOver = outcome === DELETED;
    if (typeof outcome === "string") return io.say(outcome);
    if ("link" in outcome) return io.share(outcome);
    await watchGame(io, outcome);
    if (!io.leavingFor) io.say("Back at the tournament.");
  }

  #printStandings(): void {
    const [io, { tournament }] = [this.#io, this.#session];
    const width = io.width ?? USUAL_WIDTH;
    const body = tournament.round === 0 ? drawEntrants(tournament, width) : drawResults(tournament, width);
    io.draw([[span(describeStage(tournament), "title")], ...body, [span(describePlace(tournament))]]);
    if (tournamentActions(this.#session).comeBack) io.say("Type back to play again.");
    this.#told = tournament;
  }

  /** What has changed since the user last heard. A new round or the end comes with the standings. */
  get #news(): { readonly lines: readonly string[]; readonly isNewStage: boolean } {
    const [{ tournament, trouble }, told] = [this.#session, this.#told];
    const isNewStage = tournament.round !== told.round || tournament.phase !== told.phase;
    const place = describePlace(tournament);
    const lines = [
      ...(this.#hadTrouble === (trouble !== undefined) ? [] : [describeConnection(trouble)]),
      ...describeChanges(told, tournament),
      ...(isNewStage || place === describePlace(told) ? [] : [place]),
    ];
    return { lines, isNewStage };
  }

  get #isDue(): boolean {
    const { lines, isNewStage } = this.#news;
    return lines.length > 0 || isNewStage || this.#session.lost !== undefined;
  }

  #tellNews(): void {
    const { lines, isNewStage } = this.#news;
    this.#io.say(lines.join("\n"));
    if (isNewStage) this.#printStandings();
    this.#told = this.#session.tournament;
    this.#hadTrouble = this.#session.trouble !== undefined;
  }
}
