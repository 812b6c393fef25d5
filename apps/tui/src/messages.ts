/* The wording that the screen and the line mode share. */

import { type GameRow, type GameSession, isAboutList, type SharedLink } from "@gridplay/client";
import {
  describeMeaning,
  describeWordList,
  type Explanation,
  formatDay,
  type Line,
  span,
} from "@gridplay/commands";
import { foldKeyword, printable } from "@gridplay/core";
import { HostError, messageOf, type Notice } from "@gridplay/protocol";

export const WATCHED = "Spectators can watch.";
/** What an empty list says if some games could not be asked for. */
export const NOT_LISTED = "Any games saved earlier cannot be read just now.";

/** The first word of a line in small letters, and the rest as it was typed. */
export function splitCommand(line: string): { word: string; argument: string } {
  const [word = ""] = line.trim().split(/\s/, 1);
  return { word: foldKeyword(word), argument: line.trim().slice(word.length).trim() };
}

export function describeConnection(trouble: HostError | undefined): string {
  return trouble ? `${trouble.message} Trying again.` : "Connected again.";
}

/** A game's notice or refusal, with the flags that load its word list if that is missing. */
function describeNotice(notice: Notice | HostError, { view, server }: GameSession): string {
  if (!("wordList" in view) || !isAboutList(notice)) return notice.message;
  // Only a game that waits for its list shows that list, and not the one that would take its place.
  const language = notice.code === "missing-word-list" && view.wordList.language;
  const flags = `--words FILE${language ? ` --language ${language}` : ""}`;
  return `${notice.message} ${server ? "Its server loads it" : "Gridplay loads it"} with ${flags}.`;
}

/** What is said once of a game: its notices, and which word list it has unless one of them says so. */
export function noticesOf(session: GameSession): string[] {
  const { view, notices = [] } = session.game;
  const list = notices.some(isAboutList) ? undefined : describeWordList(view);
  return [...(list ? [list] : []), ...notices.map((notice) => describeNotice(notice, session))];
}

/** What went wrong, for the player. Anything but a refusal is our fault, and still must not end the game. */
export function describeError(error: unknown, session?: GameSession): string {
  if (error instanceof HostError) return printable(session ? describeNotice(error, session) : error.message);
  return printable(`Something went wrong, and the game is as it was: ${messageOf(error)}`);
}

/** The paragraphs that go with a link. */
export function describeLink({ purpose, link, advice, command, warning }: SharedLink): string[] {
  if (purpose === "puzzle")
    return [
      advice,
      `It opens in a browser that can reach the page at ${link.replace(/\/#.*/, "")}, and anywhere with: gridplay join LINK`,
    ];
  return [
    `${advice} It opens in a browser, or with: gridplay ${command} LINK`,
    ...(warning ? [warning] : []),
  ];
}

/** The day, or for today the time, which tells two like games apart. */
function formatWhen(time: string): string {
  const isToday = formatDay(time) === formatDay(new Date().toISOString());
  return isToday ? new Date(time).toTimeString().slice(0, 5) : formatDay(time);
}

/** The columns of a listed game: what it is, how it stands, and when or where it was played. */
export function columnsOf({ game, server, title, status }: GameRow): string[] {
  const place = server === undefined ? "" : new URL(server).host;
  return game ? [title, status, place || formatWhen(game.updatedAt)] : [title, "", place];
}

/** A line for each word: the word stands out, and its meaning does not. */
export function drawMeanings(explanations: readonly Explanation[]): Line[] {
  return explanations.map((explanation) => {
    const { word } = explanation;
    return [span(word, "code"), span(describeMeaning(explanation).slice(word.length), "dim")];
  });
}
