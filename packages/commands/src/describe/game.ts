import {
  type CommonView,
  formatDuration,
  formatSeconds,
  type GameName,
  type Hint,
  isPlay,
  isVoid,
  marksOf,
  other,
  type Pair,
  type Pairing,
  printable,
  quote,
  SECOND_NAME,
  type SeenEvent,
  type SpectatorView,
  unrankedReasons,
  type View,
  type WordListMark,
  wantOf,
  YOU,
} from "@gridplay/core";
import { type Game, type Invitation, isBuiltIn, isIdOfCopy } from "@gridplay/protocol";
import { ownPuzzleOf } from "../daily/own.ts";
import { describePuzzleEnd, describePuzzleTurn, describeTry, spellDay } from "../daily/wording.ts";
import { does, type GameEnd, type GivingUp, personAt, wonOrLost } from "../game-wording.ts";
import { GAME_TITLES, wordingOf } from "../wordings.ts";

/** A game in a list or a heading. */
interface GameDescription {
  /** Such as `Battleship` or `Practice`. */
  readonly name: string;
  /** Its settings or its players; it may be empty. */
  readonly detail: string;
  /** The name and the detail together. */
  readonly title: string;
  readonly status: string;
}

const WORTH: Record<GameEnd["outcome"], string> = {
  won: "You get 1 point in the tournament.",
  lost: "You get no point in the tournament.",
  draw: "You each get half a point in the tournament.",
  none: "Nobody gets a point in the tournament.",
};

/** The end of a game in words. */
export function describeEnd(view: View): GameEnd {
  if (view.puzzle) return describePuzzleEnd(view, view.puzzle);
  if (view.ending === "cancelled") {
    // Format 2 saved a tournament's game like this when it was given up in the set-up.
    if (view.inTournament)
      return describeEnd({ ...view, ending: "resigned", winner: other(view.resignedBy ?? 0) });
    const isByFriend = view.settings.opponent === "friend" && view.resignedBy === other(view.seat);
    const headline = isByFriend
      ? `${view.names[other(view.seat)]} has called the game off.`
      : "The game is called off.";
    return { outcome: "none", headline, details: [] };
  }
  const played = wordingOf(view.game).end(view);
  const end =
    view.ending === "timeout" || view.ending === "ruling" ? { ...played, ...cutShort(view) } : played;
  // A game from format 2 does not say whether its organiser drew it or stopped it.
  const isKnown = view.ending !== "ruling" || (view.ruling ?? view.winner) !== null;
  return view.inTournament && isKnown ? { ...end, details: [...end.details, WORTH[end.outcome]] } : end;
}

/** Why the clock or a tournament has ended a game. `loser` is how to speak of whoever has lost it. */
function describeCause({ ending, ruling, winner }: CommonView, loser: string): string {
  if (ending === "timeout")
    return winner === null ? "Time is up for both, so nobody wins." : `${loser} ran out of time.`;
  if (ruling === "stopped") return "The organiser has ended the tournament, so nobody wins.";
  if (winner === null)
    return ruling ? "A draw, by the organiser's decision." : "The organiser has ended the game.";
  if (ruling === "left") return `${loser} left the tournament.`;
  if (ruling !== "removed") return "The organiser has decided the game.";
  return `${loser} ${loser === YOU ? "were" : "was"} removed from the tournament.`;
}

/** The end of a game by the clock or by its tournament. */
function cutShort(view: View): Omit<GameEnd, "details"> {
  const { winner, seat } = view;
  const cause = describeCause(view, winner === seat ? personAt(view, other(seat)) : YOU);
  if (winner === null) return { outcome: isVoid(view) ? "none" : "draw", headline: cause };
  return wonOrLost(view, cause);
}

function describeWatchedEnd(view: SpectatorView): string {
  const { ending, winner, names, resignedBy, puzzle } = view;
  if (puzzle) return `${names[0]} has ${ending === "finished" ? "finished" : "given up"} the puzzle.`;
  if (ending === "cancelled") return "The game was called off.";
  const isCutShort = ending === "timeout" || ending === "ruling";
  if (winner === null) return isCutShort ? describeCause(view, "") : "A draw.";
  const [wins, loser] = [`${names[winner]} wins`, names[other(winner)]];
  if (ending === "ruling" && (view.ruling ?? "decided") === "decided")
    return `${wins} by the organiser's decision.`;
  if (isCutShort) return `${wins}: ${describeCause(view, loser)}`;
  return resignedBy === other(winner) ? `${wins}: ${loser} gave up.` : `${wins}!`;
}

/** The time that is left on a clock: `0:42` below an hour, and such as `2 days 23 hours` from there on. */
export function formatTimeLeft(milliseconds: number): string {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  return seconds < 3600 ? formatDuration(seconds * 1000) : formatSeconds(seconds);
}

/** A line for the log, or nothing for an event that needs no words. `view` is the one after the whole update. */
export function describeEvent(event: SeenEvent, view: View | SpectatorView): string | undefined {
  switch (event.type) {
    case "joined":
    case "left":
      return event.seat === view.seat ? undefined : `${view.names[event.seat]} has ${event.type} the game.`;
    case "extended":
      return `A server was away, so the clock gains ${formatSeconds(Math.ceil(event.milliseconds / 1000))}.`;
    case "ended":
      if (view.phase !== "ended") return undefined;
      return view.seat === null ? describeWatchedEnd(view) : describeEnd(view).headline;
    case "rematchStarted":
      return view.seat === null ? "The players have begun a rematch." : undefined;
    default:
      return view.seat === null ? wordingOf(view.game).event(event, view) : describeToPlayer(event, view);
  }
}

function describeToPlayer(event: SeenEvent, view: View): string | undefined {
  switch (event.type) {
    case "shared":
      return "This game now has a link for spectators.";
    case "restored":
      return "This game goes on from an earlier save, so it is unranked.";
    case "corrected":
      return "The organiser has corrected the result.";
    case "rematchDeclined":
      return describeRematch(view);
    case "rematchOffered":
      if (view.settings.opponent !== "friend") return undefined;
      return `${does(event.seat === view.seat ? YOU : personAt(view, event.seat), "ask")} for a rematch.`;
    default:
      return wordingOf(view.game).event(event, view);
  }
}

/** Whether an event is a play that deserves a longer look, such as a sinking or a word. */
export function isNotable(event: SeenEvent, { game }: Pick<View, "game">): boolean {
  return isPlay(event) && wordingOf(game).isNotable(event);
}

/** The latest line of a log as news, in which a play is told with the rest of its turn. */
export function describeNews(line: { event: SeenEvent; text: string }, view: View | SpectatorView): string {
  return (isPlay(line.event) && wordingOf(view.game).latestTurn?.(view)) || line.text;
}

/** What a hint or an undo would cost a game, in a word and in a sentence; nothing if it has none of that to lose. */
export function costOfHelp(view: View): { readonly word: string; readonly sentence: string } | undefined {
  if (unrankedReasons(view).length === 0)
    return { word: "unranks", sentence: "The game is then unranked: it cannot set a high score." };
  if (view.puzzle?.firstTry && marksOf(view).length === 0)
    return { word: "marked", sentence: "Your result for this puzzle will say that you had help." };
  return undefined;
}

/** Whose turn it is, or what is to be done. */
export function describeTurn(view: View): string {
  if (view.phase === "waiting") return "Waiting for your friend to open the invitation.";
  if (view.phase !== "ended")
    return view.puzzle ? describePuzzleTurn(view, view.puzzle) : wordingOf(view.game).turn(view);
  return describeRematch(view) ?? describeEnd(view).headline;
}

/** What giving up would mean in a game as it stands. */
export function describeGivingUp(view: View): GivingUp {
  if (view.inTournament)
    return { label: "Give up", consequence: "The game ends, and counts as a loss in the tournament." };
  if (view.phase !== "playing")
    return { label: "Call off", consequence: "The game ends before it has begun, and nobody wins." };
  if (!view.puzzle) return wordingOf(view.game).givingUp(view);
  const streak = view.settings.daily ? " It does not count for your streak." : "";
  return { label: "Give up", consequence: `The puzzle ends here and its answer is shown.${streak}` };
}

/** What a cover between two players' turns says. */
export function describeCover({ names, seat }: View): string {
  return `Pass the device to ${names[seat]}, and look away.`;
}

/** How a rematch with a friend stands, if there is anything to say. */
export function describeRematch({ rematch, names, seat, leftBy, inTournament }: View): string | undefined {
  const friend = names[other(seat)];
  if (rematch.id !== null || inTournament) return undefined;
  if (rematch.declinedBy !== undefined)
    return `${rematch.declinedBy === seat ? "You have" : `${friend} has`} said no to a rematch.`;
  if (leftBy === other(seat)) return `${friend} has left, so there is no rematch.`;
  if (rematch.offeredBy === null) return undefined;
  return rematch.offeredBy === seat
    ? `Waiting for ${friend} to agree to a rematch.`
    : `${friend} asks for a rematch.`;
}

/** The best move in words. */
export function describeHint(hint: Hint, view: View): string {
  return hint.game === view.game ? wordingOf(view.game).hint(hint, view) : "";
}

/** A word game's list, unless it is the built-in one or a puzzle's own. */
function otherListOf(view: View | SpectatorView): WordListMark | undefined {
  return "wordList" in view && !view.puzzle && !isBuiltIn(view.wordList.id) ? view.wordList : undefined;
}

/** How a word list is read, such as `in German`. That of an old game has no language. */
export function describeLanguage(code: string | undefined): string {
  if (code === undefined) return "with the English tiles";
  if (code === "und") return "in its own alphabet";
  return `in ${new Intl.DisplayNames("en", { type: "language" }).of(code)}`;
}

/** A sentence for a game that does not use the built-in words: which list it has, and in which language. */
export function describeWordList(view: View | SpectatorView): string | undefined {
  const list = otherListOf(view);
  return list && `This game uses the word list ${quote(list.name)}, ${describeLanguage(list.language)}.`;
}

/** A line that could be typed now, for the placeholder of a command box. */
export function exampleLine(view: View): string {
  if (view.phase !== "ended") return wordingOf(view.game).exampleLine(view);
  return view.puzzle ? "share" : view.inTournament ? "review" : "rematch";
}

function statusOf(view: View): string {
  if (view.puzzle) return describeTry(view, view.puzzle);
  if (view.phase === "waiting") return "waiting for a friend";
  const isWithFriend = view.settings.opponent === "friend";
  if (view.phase === "setup")
    return isWithFriend ? `${wantOf(view) ? "your" : "their"} fleet to place` : "placing ships";
  const standing = wordingOf(view.game).standing(view);
  const turn = `${view.turn === view.seat ? "your" : "their"} turn`;
  if (view.phase === "playing") return isWithFriend ? `${standing}, ${turn}` : standing;
  const { outcome } = describeEnd(view);
  const { settings, winner, names, ending } = view;
  const isHotseat = settings.opponent === "hotseat" && winner !== null;
  const unplayed =
    ending === "timeout" ? "both out of time" : ending === "ruling" ? "no result" : "called off";
  const result = outcome === "none" ? unplayed : isHotseat ? `${names[winner]} won` : outcome;
  if (wantOf(view)) return `rematch offered, ${result}`;
  return outcome === "none" ? result : `${result}, ${standing}`;
}

function titleOf(
  game: GameName,
  settings: View["settings"],
  rival: string,
): { name: string; detail: string } {
  if (settings.daily) return { name: `${GAME_TITLES[game]} puzzle`, detail: spellDay(settings.daily) };
  return wordingOf(game).title(settings, rival);
}

/** A game's name and settings, where there is no view of it: in a review, or in an invitation. */
export function describeSettings(game: GameName, settings: View["settings"], rival: string): string {
  const { name, detail } = titleOf(game, settings, rival);
  const clock = settings.clock ? `, ${formatSeconds(settings.clock)} a move` : "";
  return detail ? `${name}: ${detail}${clock}` : name;
}

/** The game that an invitation is to, with any word list that a guest would not expect. */
export function describeInvitation({ game, settings, from, wordList }: Invitation): string {
  return describeSettings(game, settings, from) + (wordList ? `, the words of ${printable(wordList)}` : "");
}

/** Such as `Round 2 of 4`. */
export function describeRound({ round, rounds }: Pairing): string {
  return `Round ${round} of ${rounds}`;
}

/** What a game is, and how it stands. */
export function describeGame(view: View): GameDescription {
  // A game that was called off does not say whether anyone had joined it, but a name does.
  const hasJoined =
    view.phase !== "waiting" && (view.ending !== "cancelled" || view.names[1] !== SECOND_NAME);
  const rival = hasJoined ? view.names[other(view.seat)] : "a friend";
  const { name, detail: usual } = titleOf(view.game, view.settings, rival);
  const [detail, status] = [ownPuzzleOf(view)?.name ?? usual, statusOf(view)];
  const round = view.tournament && describeRound(view.tournament);
  if (round) return { name: round, detail, title: `${round}, against ${rival}`, status };
  return { name, detail, title: detail ? `${name}: ${detail}` : name, status };
}

/** The same in a list, where games with different word lists, and two versions of one game, must be told apart. */
export function describeListed({ id, view }: Game): Pick<GameDescription, "title" | "status"> {
  const { title, status } = describeGame(view);
  const list = otherListOf(view);
  const named = view.tournament ? `${GAME_TITLES[view.game]}: ${title.replace("Round", "round")}` : title;
  return {
    title: list ? `${named}, ${printable(list.name)}` : named,
    status: isIdOfCopy(id) ? `${status}, from a backup` : status,
  };
}

function statusOfWatched(view: SpectatorView): string {
  if (view.phase === "waiting") return `${view.names[0]} is waiting for a friend to join.`;
  if (view.phase === "setup") return "The fleets are being placed.";
  return view.phase === "ended" ? describeWatchedEnd(view) : `${view.names[view.turn ?? 0]}'s turn.`;
}

/** What a watched game is, how it stands, and each player's figure, such as `12 points` or `3 afloat`. */
export function describeWatched(view: SpectatorView): {
  title: string;
  status: string;
  figures: Pair<string>;
} {
  const isAlone = view.phase === "waiting" || view.settings.opponent === "none";
  const title = `${GAME_TITLES[view.game]}: ${isAlone ? view.names[0] : view.names.join(" against ")}`;
  return { title, status: statusOfWatched(view), figures: wordingOf(view.game).figures(view) };
}
