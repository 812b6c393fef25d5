import { RemoteHost, RemoteSpectator, RemoteTournaments } from "@gridplay/client";
import { LocalHost, MemoryStore } from "@gridplay/host";
import { testReferee } from "@gridplay/host/testing";
import { openLink, Places, playLines } from "@gridplay/tui";
import { playOnScreen } from "@gridplay/tui/screen";
import { KEYS, NO_SERVERS, VirtualTerminal } from "@gridplay/tui/testing";
import { onTestFinished } from "vitest";

/** Someone at a screen of 80 by 24, who opens a link or else the menu. */
export async function sitDown(server: string, link?: string, { isPlain = false } = {}) {
  let token: string | undefined;
  const options = { server, token: () => token, onToken: (given) => (token = given) };
  const servers = {
    known: () => [server],
    connect: () => new RemoteHost(options),
    spectate: () => new RemoteSpectator({ server }),
    tournaments: () => new RemoteTournaments(options),
  };
  const places = new Places({
    local: new LocalHost(testReferee(new MemoryStore())),
    servers: { ...NO_SERVERS, ...servers },
  });
  // Line mode scrolls, and only the first rows are read.
  const terminal = isPlain ? new VirtualTerminal(200, 200) : new VirtualTerminal();
  terminal.emulator.options.convertEol = isPlain;
  const opening = link ? await openLink(places, link, { command: "join" }) : { kind: "menu" };
  const finished = (isPlain ? playLines : playOnScreen)(terminal.console, places, opening, 50);
  onTestFinished(() => {
    terminal.press(isPlain ? "exit\n" : KEYS.ctrlC);
    return finished;
  });
  await terminal.see(/\S/);
  return Object.assign(terminal, { overview: places.overview, tournaments: servers.tournaments() });
}
