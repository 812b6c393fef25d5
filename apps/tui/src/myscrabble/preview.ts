import type { GameSession } from "@gridplay/client";
import { describeLetters, describePlays, parseTurn, splitTurn } from "@gridplay/commands";
import {
  type LaidLetter,
  layLetter,
  type MyScrabbleView,
  mustAct,
  ONLY_ONE_LETTER,
  type Play,
  parseSquare,
  type Square,
  scoreTurn,
} from "@gridplay/core";
import { retry, waitAtMost } from "@gridplay/protocol";
import type { BoardDataOf } from "../game-ui.ts";

type Data = BoardDataOf<"myscrabble">;

/** What Enter would do: in words, and on the board unless it would be refused. */
interface Preview {
  readonly text: string;
  readonly plays?: readonly Play[];
  /** The one of them that is being chosen. */
  readonly next?: LaidLetter;
}

/**
 * Says at once whether a host knows a word, or undefined until it has found out. Nothing is loaded before the first
 * question, and a server is asked only once, for its whole list.
 */
export class WordCheck {
  readonly #session: GameSession;
  readonly #onAnswer: () => void;
  readonly #verdicts = new Map<string, boolean | undefined>();
  #asked: Promise<unknown> = Promise.resolve();
  #list: Promise<ReadonlySet<string>> | undefined;

  constructor(session: GameSession, onAnswer: () => void = () => {}) {
    this.#session = session;
    this.#onAnswer = onAnswer;
    // A server may come back with another list.
    session.subscribe({ onConnection: (trouble) => trouble ?? this.#forget() });
  }

  readonly isWord = (word: string): boolean | undefined => {
    // A daily puzzle has the built-in list, whichever is in use.
    const list = this.#session.view.puzzle && "built-in";
    const key = `${list} ${word}`;
    if (!this.#verdicts.has(key)) {
      this.#verdicts.set(key, undefined);
      const asked = this.#judge(word, list)
        .then((verdict) => this.#verdicts.set(key, verdict))
        // The move can be made without its preview, and would tell of any trouble.
        .then(this.#onAnswer, () => {});
      this.#asked = this.#asked.then(() => asked);
    }
    return this.#verdicts.get(key);
  };

  /** For printing: what the laid letters would score, or without an answer in some milliseconds only where they lie. */
  async describeLaid(milliseconds: number): Promise<string> {
    const { view, laid } = this.#session;
    if (view.game !== "myscrabble" || laid.length === 0) return "Picked up: your turn starts afresh.";
    previewLetters(view, laid, this.isWord);
    await waitAtMost(milliseconds, this.#asked);
    return `You have laid ${previewLetters(view, laid, this.isWord).text}`;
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

/** The letter of a line such as `b 47`; undefined if the line is anything else. */
function readLetter(line: string, view: MyScrabbleView): LaidLetter | undefined {
  // The rack is checked later, so that a command is not refused for its first letter.
  const turn = parseTurn(line, { ...view, racks: undefined }, []);
  const square = turn.ok ? parseSquare(turn.value.square ?? "") : turn;
  return turn.ok && square.ok ? { letter: turn.value.letter, ...square.value } : undefined;
}

/** What some letters would score. It has them all at once, and their words once the word list has answered. */
function previewLetters(
  view: MyScrabbleView,
  letters: readonly LaidLetter[],
  isWord: Data["isWord"],
): Preview {
  const verdicts: (boolean | undefined)[] = [];
  const has = (word: string): boolean => {
    verdicts.push(isWord(word));
    return verdicts.at(-1) === true;
  };
  const plays = scoreTurn(view, letters, { has });
  if (!plays.ok) return { text: plays.message };
  const text = verdicts.includes(undefined)
    ? `${describeLetters(letters)}?`
    : `${describePlays(plays.value)}.`;
  return { text, plays: plays.value };
}

/** The laid letters, with those in the box, or with the chosen one on the square that is typed or under the cursor. */
export function previewTurn(
  { view, laid, letter, typed, isWord }: Data,
  cursor?: Square,
): Preview | undefined {
  if (!mustAct(view)) return undefined;
  const halves = splitTurn(typed);
  const [first, second] = halves.map((half) => readLetter(half, view));
  const held =
    letter === undefined
      ? undefined
      : (readLetter(`${letter} ${typed}`, view) ?? (cursor && { letter, ...cursor }));
  const next = second ?? first ?? held;
  if (next === undefined) return laid.length > 0 ? previewLetters(view, laid, isWord) : undefined;
  if (first && second)
    return view.lettersLeft === 2
      ? previewLetters(view, [first, second], isWord)
      : { text: ONLY_ONE_LETTER.message };
  const letters = layLetter(view, halves.length > 1 ? [] : laid, next);
  return letters.ok ? { ...previewLetters(view, letters.value, isWord), next } : { text: letters.message };
}
