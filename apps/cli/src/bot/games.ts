import { type GameName, type Move, rulesOf, type TypeOf, type View } from "@gridplay/core";

/** What it takes to let a program play one game. */
interface BotGame<Seen extends View = View> {
  /** A move to show to an author whose answer was none. */
  readonly example: Move;
  /** The move to make for a bot whose answer shows that it leaves this part of the game to us. */
  standIn?(view: Seen, answer: Move): Move | undefined;
}

const BOT_GAMES: { readonly [Game in GameName]: BotGame<TypeOf<"view", Game>> } = {
  battleship: {
    example: { type: "shoot", at: "b7" },
    standIn: ({ phase }, { type }) =>
      phase === "setup" && (type === "shoot" || type === "salvo") ? { type: "quickStart" } : undefined,
  },
  myscrabble: { example: { type: "place", letter: "B", x: 4, y: 7 } },
};

/** Give it only that game's views. */
export function botGameOf(game: GameName): BotGame {
  return BOT_GAMES[game];
}

/** Whether a game is played with a word list. */
export function hasWords(game: GameName): boolean {
  return rulesOf(game).wordMoveTypes.length > 0;
}
