import { RemoteHost, RemoteSpectator, RemoteTournaments } from "@gridplay/client";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { openLink, Places } from "@gridplay/tui";
import { playOnScreen } from "@gridplay/tui/screen";
import { KEYS, NO_SERVERS, VirtualTerminal } from "@gridplay/tui/testing";
import { onTestFinished } from "vitest";

/** Someone at a screen of 80 by 24, who opens a link or else the menu. */
export async function sitDown(server: string, link?: string): Promise<VirtualTerminal> {
  let token: string | undefined;
  const options = { server, token: () => token, onToken: (given) => (token = given) };
  const servers = {
    known: () => [server],
    connect: () => new RemoteHost(options),
    spectate: () => new RemoteSpectator(server),
    tournaments: () => new RemoteTournaments(options),
  };
  const places = new Places({
    local: new LocalHost(testReferee(new MemoryStore())),
    servers: { ...NO_SERVERS, ...servers },
  });
  const terminal = new VirtualTerminal();
  const opening = link ? await openLink(places, link, { command: "join" }) : { kind: "menu" };
  const finished = playOnScreen(terminal.console, places, opening, 50);
  onTestFinished(() => {
    terminal.press(KEYS.ctrlC);
    return finished;
  });
  await terminal.see(/\S/);
  return terminal;
}
