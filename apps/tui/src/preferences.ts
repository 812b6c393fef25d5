import type { FormField } from "@gridplay/client";
import { parseName } from "@gridplay/core";
import { parseServer } from "@gridplay/protocol";

/** What has been chosen or typed, by the key of its field. */
export type Answers = Readonly<Record<string, string>>;

/** The fields that all forms share. */
const SHARED_FIELDS = ["name", "server"];

/** Where preferences last from one run to the next. What is read may have been damaged. */
export interface PreferenceStore {
  read(): object;
  write(texts: Answers): void;
}

/** A store that outlasts nothing. */
function inMemory(kept: Answers = {}): PreferenceStore {
  return { read: () => kept, write: (texts) => (kept = texts) };
}

/** A form passes over a choice that it does not offer, but would be refused for a bad name or server. */
function isUsable(entry: [string, unknown]): entry is [string, string] {
  const [key, text] = entry;
  if (typeof text !== "string") return false;
  if (key === "server" || key === "page") return parseServer(text) === text;
  return !/(^name|\.second)$/.test(key) || parseName(text).ok;
}

/** What the player has chosen in the forms, and whether they want the coach. */
export class Preferences {
  readonly #store: PreferenceStore;

  constructor(store = inMemory()) {
    this.#store = store;
  }

  get isCoachOn(): boolean {
    return this.#read().coach !== "off";
  }

  set isCoachOn(isOn: boolean) {
    this.#write({ coach: isOn ? "on" : "off" });
  }

  /** The server that a form named last. It is not among a form's answers, since most games need none. */
  get server(): string | undefined {
    return this.#read().server;
  }

  /** The address in the last puzzle's link that was made or opened. Any copy of the page opens any puzzle. */
  get page(): string {
    return this.#read().page ?? "http://localhost:4747";
  }

  set page(address: string) {
    this.#write({ page: address });
  }

  /** What a form was last sent with. */
  answersTo(form: string): Answers {
    const own = Object.entries(this.#read()).filter(([key]) => key === "name" || key.startsWith(`${form}.`));
    return Object.fromEntries(own.map(([key, text]) => [key.replace(`${form}.`, ""), text]));
  }

  /** Remembers the answers to a form's kept fields. One that was left alone goes on following the others. */
  keep(form: string, fields: readonly FormField[], answers: Answers): void {
    const given = { ...answers, server: parseServer(answers.server ?? "") ?? this.server };
    const kept = Object.entries(given).flatMap(([key, text]) =>
      text !== undefined && fields.some((field) => field.kept && field.key === key)
        ? [[SHARED_FIELDS.includes(key) ? key : `${form}.${key}`, text]]
        : [],
    );
    this.#write(Object.fromEntries(kept));
  }

  #read(): Answers {
    return Object.fromEntries(Object.entries(this.#store.read()).filter(isUsable));
  }

  #write(changes: Answers): void {
    this.#store.write({ ...this.#read(), ...changes });
  }
}
