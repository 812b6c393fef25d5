import { request } from "node:http";
import { connect, type Socket } from "node:net";

const HEAD_END = "\r\n\r\n";
/** A request on a connection that has been idle for longer could cross with the server's closing of it. */
const LONGEST_IDLE_MS = 30_000;

/**
 * One kept-alive connection that does as little as HTTP allows. Node's own clients cost more than a bare Express
 * route does, so with them a benchmark would measure the client, and flatter the slower server.
 */
export class Client {
  token = "";
  readonly #port: number;
  #socket: Socket | undefined;
  #heardAt = 0;
  #onBreak: (error: Error) => void = () => {};
  #onData: (text: string) => void = () => {};

  constructor(port: number) {
    this.#port = port;
  }

  /** A GET, or with a body a POST. Anything but a success rejects. */
  send(path: string, body?: object): Promise<string> {
    return new Promise((resolve, reject) => {
      let received = "";
      this.#onData = (text) => {
        received += text;
        const start = received.indexOf(HEAD_END) + HEAD_END.length;
        const length = Number(/content-length: (\d+)/i.exec(received)?.[1]);
        if (!(received.length >= start + length)) return;
        if (received.startsWith("HTTP/1.1 2")) resolve(received.slice(start));
        else reject(new Error(`${path} answered ${received}`));
      };
      this.#onBreak = reject;
      this.#write(path, "application/json", body);
    });
  }

  /** Posts a large body, without copying it, and gives the answer's status. */
  sendFile(path: string, body: Buffer): Promise<number | undefined> {
    const headers = { authorization: `Bearer ${this.token}` };
    return new Promise((resolve, reject) => {
      const target = { host: "127.0.0.1", port: this.#port, path: `/api/v1${path}`, method: "POST", headers };
      request(target, (answer) => resolve(answer.resume().statusCode))
        .on("error", reject)
        .end(body);
    });
  }

  /** Opens a stream, and resolves when it has begun. */
  stream(path: string, onText: (text: string) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#onData = (head) => {
        this.#onData = onText;
        if (head.startsWith("HTTP/1.1 200")) resolve();
        else reject(new Error(`${path} answered ${head}`));
      };
      this.#onBreak = reject;
      this.#write(path, "text/event-stream");
    });
  }

  /** Becomes a new player, and gives their id. */
  async signUp(): Promise<string> {
    const { id, token } = JSON.parse(await this.send("/players", {}));
    this.token = token;
    return id;
  }

  close(): void {
    this.#socket?.destroy();
  }

  #connect(): Socket {
    return connect({ port: this.#port, host: "127.0.0.1", noDelay: true })
      .setEncoding("latin1")
      .on("data", (text: string) => {
        this.#heardAt = performance.now();
        this.#onData(text);
      })
      .on("error", (error) => this.#onBreak(error))
      .on("close", () => {
        this.#socket = undefined;
        this.#onBreak(new Error("The server closed the connection without an answer."));
      });
  }

  #write(path: string, accept: string, body?: object): void {
    const json = JSON.stringify(body) ?? "";
    const head = [
      `${body ? "POST" : "GET"} /api/v1${path} HTTP/1.1`,
      "Host: 127.0.0.1",
      `Accept: ${accept}`,
      ...(this.token ? [`Authorization: Bearer ${this.token}`] : []),
      ...(body ? ["Content-Type: application/json", `Content-Length: ${json.length}`] : []),
    ];
    if (performance.now() - this.#heardAt > LONGEST_IDLE_MS) {
      this.#socket?.removeAllListeners("close").destroy();
      this.#socket = undefined;
    }
    this.#socket ??= this.#connect();
    this.#socket.write(head.join("\r\n") + HEAD_END + json);
  }
}
