import type { GameSession } from "@gridplay/client";
import { describeWords, type Highlight, parseTurn } from "@gridplay/commands";
import { checkSquare, formatSquare, parseSquare, type Square, wordsFrom } from "@gridplay/core";
import { retry } from "@gridplay/protocol";
import type { BoardDataOf } from "../game-ui.ts";

type Data = BoardDataOf<"myscrabble">;

/** What Enter would do: in words, and on the board unless it would be refused. */
interface Preview {
  readonly text: string;
  readonly highlight?: Highlight;
}

/**
 * Says at once whether a host knows a word, or undefined until it has found out. Nothing is loaded before the first
 * question, and a server is asked only once, for its whole list.
 */
export class WordCheck {
  readonly #session: GameSession;
  readonly #onAnswer: () => void;
  readonly #verdicts = new Map<string, boolean | undefined>();
  #list: Promise<ReadonlySet<string>> | undefined;

  constructor(session: GameSession, onAnswer: () => void) {
    this.#session = session;
    this.#onAnswer = onAnswer;
    // A server may come back with another list.
    session.subscribe({ onConnection: (trouble) => trouble ?? this.#forget() });
  }

  isWord(word: string): boolean | undefined {
    // A daily puzzle has the built-in list, whichever is in use.
    const list = this.#session.view.puzzle && "built-in";
    const key = `${list} ${word}`;
    if (!this.#verdicts.has(key)) {
      this.#verdicts.set(key, undefined);
      this.#judge(word, list)
        .then((verdict) => this.#verdicts.set(key, verdict))
        // The move can be made without its preview, and would tell of any trouble.
        .then(this.#onAnswer, () => {});
    }
    return this.#verdicts.get(key);
  }

  #forget(): void {
    this.#verdicts.clear();
    this.#list = undefined;
  }

  async #judge(word: string, list: "built-in" | undefined): Promise<boolean> {
    const { host, whileOpen: signal } = this.#session;
    const wordList = list === undefined ? host.wordList?.bind(host) : undefined;
    if (wordList === undefined) return (await retry(() => host.word(word, list), { signal })).valid;
    this.#list ??= retry(() => wordList(), { signal }).then((text) => new Set(text.split("\n")));
    return (await this.#list).has(word);
  }
}

/** What a line such as `b 47` would do; undefined if it is no whole move. */
function previewLine({ view, isWord }: Data, line: string): Preview | undefined {
  // The rack is checked last, so that a command is not refused for its first letter.
  const turn = parseTurn(line, { ...view, racks: undefined }, []);
  const typed = turn.ok ? parseSquare(turn.value.square ?? "") : turn;
  if (!turn.ok || !typed.ok) return undefined;
  const refusal = [parseTurn(line, view, []), checkSquare(view.board, typed.value)].find(({ ok }) => !ok);
  if (refusal?.ok === false) return { text: refusal.message };

  const { letter } = turn.value;
  const verdicts: (boolean | undefined)[] = [];
  const has = (word: string): boolean => {
    verdicts.push(isWord(word));
    return verdicts.at(-1) === true;
  };
  const words = wordsFrom(view.board, typed.value, letter, { has });
  const move = `${letter} on ${formatSquare(typed.value)}`;
  if (verdicts.includes(undefined))
    return { text: `${move}?`, highlight: { letter, ...typed.value, words: [] } };
  return { text: `${move}: ${describeWords(words)}.`, highlight: { letter, ...typed.value, words } };
}

/** The move in the box, or else the chosen letter on the square that is typed or under the cursor. */
export function previewMove(data: Data, cursor: Square | undefined): Preview | undefined {
  const { view, letter, typed } = data;
  if (view.phase !== "playing" || view.turn !== view.seat) return undefined;
  const withLetter = (square: string): Preview | undefined =>
    letter === undefined ? undefined : previewLine(data, `${letter} ${square}`);
  return previewLine(data, typed) ?? withLetter(typed) ?? (cursor && withLetter(formatSquare(cursor)));
}
