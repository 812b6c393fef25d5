/* What the actions of games, tournaments and lists have in common: their questions, and the links that they give. */

import { formatLink, isThisMachineOnly } from "@gridplay/protocol";

const THIS_MACHINE_ONLY =
  "Only this machine can open this link. To let others in, start the server with --host 0.0.0.0, or behind a proxy with --url.";

const LINK_WORDING = {
  invitation: {
    title: "Invite your friend",
    label: "Invitation link",
    advice: "Send this link to your friend. It seats one player, and the game begins when they join.",
    command: "join",
  },
  handover: {
    title: "Move to another device",
    label: "Handover link",
    advice:
      "This is no invitation: whoever opens it plays in your place. Open it on your other device, and keep it to yourself.",
    command: "join",
  },
  watch: {
    title: "Let others watch",
    label: "Link for spectators",
    advice: "Anyone with this link can watch. Until the end they see only what both players know.",
    command: "watch",
  },
  tournament: {
    title: "Share this tournament",
    label: "Tournament link",
    advice: "This link is for players and spectators.",
    command: "join",
  },
  puzzle: {
    title: "Pass this puzzle on",
    label: "Puzzle link",
    advice: "This link carries the whole puzzle, so everyone who opens it gets the same one.",
    command: "join",
  },
} as const;

/** What a player is asked before a step that cannot be taken back. */
export interface Confirmation {
  readonly question: string;
  readonly consequence: string;
  /** Of the button that agrees. */
  readonly label: string;
}

/** Something that a player can do. It keeps to the game or the player that it was made for, whatever happens next. */
export interface Action<Result = undefined> {
  readonly label: string;
  /** What to ask before `run`. */
  readonly confirm?: Confirmation | undefined;
  /** Why it cannot be done yet, though it is shown. */
  readonly refusal?: string | undefined;
  /** It rejects with a `HostError` whose message is for the player. */
  run(): Promise<Result>;
}

/** A link to pass on, with all that is said of it. */
export interface SharedLink {
  readonly purpose: keyof typeof LINK_WORDING;
  readonly link: string;
  readonly title: string;
  /** Of the field that holds it. */
  readonly label: string;
  readonly advice: string;
  /** The `gridplay` command that opens it. */
  readonly command: "join" | "watch";
  /** Why it may not work for others. */
  readonly warning: string | undefined;
}

/** The link to a code on a server. */
export function sharedLink(purpose: SharedLink["purpose"], server: string, code: string): SharedLink {
  const link = formatLink(server, code);
  const warning = isThisMachineOnly(link) ? THIS_MACHINE_ONLY : undefined;
  return { purpose, link, warning, ...LINK_WORDING[purpose] };
}
