import { formatInviteLink, type Game } from "@gridplay/host";

/** A link, and what to do with it. */
export interface SharedLink {
  readonly title: string;
  readonly advice: string;
  readonly link: string;
}

export function invitationOf(server: string | undefined, game: Game): SharedLink | undefined {
  if (server === undefined || game.invite === undefined) return undefined;
  const advice = "Send this link to your friend. They open it in a browser, or with: gridplay join LINK";
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(new URL(server).hostname);
  const reach = isLoopback
    ? ". It works on this machine only: for others, use the address that gridplay serve --host 0.0.0.0 prints."
    : "";
  return { title: "Invitation", advice: advice + reach, link: formatInviteLink(server, game.invite) };
}

/** Only a server gives out such a code. */
export function handoverOf(server: string | undefined, code: string): SharedLink {
  const advice =
    "This is no invitation: whoever opens it plays in your place. Open it on your other device, and keep it to yourself.";
  return { title: "Hand over your own seat", advice, link: formatInviteLink(server ?? "", code) };
}
