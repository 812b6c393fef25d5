import type { NewGame } from "@gridplay/core";
import { MemoryStore } from "@gridplay/host";
import { playersOf, testReferee } from "@gridplay/host/testing";
import { type Host, HostError } from "@gridplay/protocol";
import { onTestFinished } from "vitest";
import { GameSession, type SessionOptions } from "./game-session.ts";
import { type KeptText, UnsentMoves } from "./remote/unsent-moves.ts";

/** A real host behind a line that a test can cut, or make deaf to news. */
export class Line {
  readonly host: Host & { readonly unsent: UnsentMoves };
  /** Whether the answers to moves are lost, although the moves arrive. */
  losesAnswers = false;
  /** Whether waits for news stay unanswered. */
  isDeaf = false;
  #isCut = false;
  readonly #waits = new Set<(error: Error) => void>();

  constructor(real: Host, kept?: KeptText) {
    const call = async (method: keyof Host, args: unknown[]): Promise<unknown> => {
      if (this.#isCut) throw new HostError("unavailable", "No answer.");
      const answer = await Reflect.apply(Reflect.get(real, String(method)), real, args);
      if (method === "move" && this.losesAnswers) this.cut();
      if (this.isDeaf && method === "events" && "wait" in (args[1] as object)) await new Promise(() => {});
      // The wait for news fails first, as it does when a server goes away.
      if (this.#isCut) await new Promise((resolve) => setTimeout(resolve));
      if (this.#isCut) throw new HostError("unavailable", "No answer.");
      return answer;
    };
    const overLine =
      (method: keyof Host) =>
      (...args: unknown[]) =>
        new Promise((resolve, reject) => {
          if (method === "events") this.#waits.add(reject);
          call(method, args).then(resolve, reject);
        });
    const host = new Proxy(real, {
      get: (_, name: keyof Host) => (typeof real[name] === "function" ? overLine(name) : real[name]),
    });
    this.host = Object.create(host, { unsent: { value: new UnsentMoves(host, kept) } });
  }

  cut(): void {
    this.#isCut = true;
    for (const reject of this.#waits) reject(new HostError("unavailable", "No answer."));
  }

  mend(): void {
    this.#isCut = this.losesAnswers = false;
  }
}

/** A session of a new game, with all that it tells. A friend has joined already. */
export async function startSession(
  request: NewGame,
  options?: SessionOptions,
  prepare?: (line: Line) => void,
) {
  const newPlayer = playersOf(testReferee(new MemoryStore()));
  const [own, friend] = [newPlayer("Ann"), newPlayer("Bo")];
  const { id, invite } = await own.create(request);
  if (invite !== undefined) await friend.join(invite);
  const line = new Line(own);
  prepare?.(line);
  const session = new GameSession(line.host, await own.events(id, { after: 0 }), {
    ...(request.opponent === "friend" && { server: "http://a" }),
    ...options,
  });
  onTestFinished(() => session.close());
  const heard: string[] = [];
  const errors: unknown[] = [];
  session.subscribe({
    onEvent: ({ type }) => heard.push(type),
    onError: (error) => errors.push(error),
    onLost: (error) => errors.push(error),
  });
  return { session, id, own, friend, line, heard, errors };
}
