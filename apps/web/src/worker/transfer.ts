import { Trie, type TrieData } from "@gridplay/dictionary/base";
import { type ErrorCode, type EventQuery, type Game, HostError, messageOf } from "@gridplay/protocol";
import { type TransferHandler, transferHandlers } from "comlink";

/* What the page and the worker both set up: what Comlink cannot carry by itself, and the words for a failed download. */

type Waiting = EventQuery & { readonly signal: AbortSignal };
type Thrown = { readonly value: unknown };
type Failure = { readonly message: string; readonly code?: ErrorCode; readonly game?: Game };

const thrown = transferHandlers.get("throw") as TransferHandler<Thrown, unknown>;
const proxied = transferHandlers.get("proxy") as TransferHandler<object, MessagePort>;

/** Comlink's own handler would drop a refusal's code and game. */
const failures: TransferHandler<Thrown, Failure> = {
  canHandle: thrown.canHandle,
  serialize: ({ value }) => [
    { message: messageOf(value), ...(value instanceof HostError && { code: value.code, game: value.game }) },
    [],
  ],
  deserialize({ message, code, game }) {
    throw code ? new HostError(code, message, { game }) : new Error(message);
  },
};

/** A callback stays where it is, and is called from the other side. */
const callbacks: TransferHandler<object, MessagePort> = {
  ...proxied,
  canHandle: (value) => typeof value === "function",
};

/** A query's signal crosses as a port, on which any message means that it has aborted. */
const signals: TransferHandler<Waiting, { query: EventQuery; port: MessagePort }> = {
  canHandle: (value): value is Waiting => (value as EventQuery)?.signal instanceof AbortSignal,
  serialize({ signal, ...query }) {
    const { port1, port2 } = new MessageChannel();
    const abort = (): void => port1.postMessage(null);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    return [{ query, port: port2 }, [port2]];
  },
  deserialize({ query, port }) {
    const controller = new AbortController();
    port.onmessage = () => controller.abort();
    return { ...query, signal: controller.signal };
  },
};

const tries: TransferHandler<Trie, TrieData> = {
  canHandle: (value) => value instanceof Trie,
  serialize: (trie) => [trie.toData(), []],
  deserialize: Trie.fromData,
};

transferHandlers.set("throw", failures).set("callback", callbacks).set("signal", signals).set("trie", tries);

// The browser's own message names a script, and does not say what to do.
addEventListener("vite:preloadError", ({ payload }) => {
  payload.message = "Part of the page could not be loaded. Check your connection, and reload the page.";
});
