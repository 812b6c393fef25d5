import { formatInviteLink, type Game, isThisMachineOnly } from "@gridplay/protocol";

/** A link, and what to do with it. */
export interface SharedLink {
  readonly title: string;
  readonly advice: string;
  readonly link: string;
}

const PURPOSES = {
  invitation: {
    title: "Invitation",
    advice: "Send this link to your friend. They open it in a browser, or with: gridplay join LINK",
  },
  handover: {
    title: "Hand over your own seat",
    advice:
      "This is no invitation: whoever opens it plays in your place. Open it on your other device, and keep it to yourself.",
  },
  watch: {
    title: "Let others watch",
    advice:
      "Anyone with this link can watch. Until the end they see only what both players know. They open it in a browser, or with: gridplay watch LINK",
  },
  tournament: {
    title: "The tournament's link",
    advice: "Players and spectators open this link in a browser, or with: gridplay join LINK",
  },
} as const;

const THIS_MACHINE_ONLY =
  "It works on this machine only: to let others in, start the server with --host 0.0.0.0, or behind a proxy with --url.";

/** The link to a code. Only a server gives out codes. */
export function sharedLinkOf(
  purpose: keyof typeof PURPOSES,
  server: string | undefined,
  code: string,
): SharedLink {
  return describeLink(purpose, formatInviteLink(server ?? "", code));
}

export function describeLink(purpose: keyof typeof PURPOSES, link: string): SharedLink {
  const { title, advice } = PURPOSES[purpose];
  return { title, advice: isThisMachineOnly(link) ? `${advice}\n${THIS_MACHINE_ONLY}` : advice, link };
}

export function invitationOf(server: string | undefined, { invite }: Game): SharedLink | undefined {
  return server === undefined || invite === undefined
    ? undefined
    : sharedLinkOf("invitation", server, invite);
}
