import { RemoteHost, type RemoteOptions, RemoteSpectator, RemoteTournaments } from "@gridplay/client";
import { judgeWord } from "@gridplay/host";
import type {
  EventQuery,
  Host,
  Tournament,
  TournamentQuery,
  Update,
  WatchedUpdate,
  WordVerdict,
} from "@gridplay/protocol";
import { meanings } from "../meanings.ts";
import { keepData, recall, remember, SERVER, SERVER_TOKEN } from "../preferences.ts";
import { poll } from "./polling.ts";

let isTokenKept = true;

/** Whether a seat on the server is lost with this page, since the browser would not keep its token. */
export function isSeatUnsaved(): boolean {
  return !isTokenKept;
}

/** How this browser's player reaches the server behind the page. */
export const AS_PLAYER: RemoteOptions = {
  server: SERVER,
  token: () => recall(SERVER_TOKEN),
  onToken(fresh) {
    isTokenKept = remember(SERVER_TOKEN, fresh);
    keepData();
  },
};

class ServerHost extends RemoteHost {
  #words: string | undefined;

  override async wordList(): Promise<string> {
    this.#words = await super.wordList();
    return this.#words;
  }

  /** Once the game has fetched the server's list, a look-up costs no request. */
  override word(typed: string): Promise<WordVerdict> {
    if (this.#words === undefined) return super.word(typed);
    const lines = `\n${this.#words}\n`;
    return judgeWord(typed, { has: (word) => lines.includes(`\n${word}\n`) }, meanings);
  }

  override events(id: string, query: EventQuery): Promise<Update> {
    return poll((asked) => super.events(id, asked), query);
  }
}

/** This browser's games on the server behind the page. */
export function serverHost(local: Host): Host {
  // Patterns, high scores and nemesis stay in this browser, wherever a game is played.
  const { patterns, pattern, savePattern, deletePattern, highScores, learned } = local;
  const forget = async (): Promise<void> => {
    await local.forget();
    await new RemoteHost(AS_PLAYER).forget();
  };
  const own = { patterns, pattern, savePattern, deletePattern, highScores, learned, forget };
  return Object.assign(new ServerHost(AS_PLAYER), own);
}

class ServerSpectator extends RemoteSpectator {
  override events(code: string, query: EventQuery): Promise<WatchedUpdate> {
    return poll((asked) => super.events(code, asked), query);
  }
}

/** Watches games on the server behind the page. */
export const spectator: RemoteSpectator = new ServerSpectator(SERVER);

class ServerTournaments extends RemoteTournaments {
  override read(code: string, query: TournamentQuery = {}): Promise<Tournament> {
    return poll((asked) => super.read(code, asked), query);
  }
}

/** The tournaments on the server behind the page. */
export const tournaments: RemoteTournaments = new ServerTournaments(AS_PLAYER);
