import { invitationTo, type TestServer } from "./server.ts";
import { LAST_SQUARES, type Suite } from "./suite.ts";

const WORD_GAME = { game: "myscrabble", rack: false, board: LAST_SQUARES.split("\n") } as const;

/** Bob joins a game of MyScrabble in which Ann, who is a script, has laid an A on 77. */
export async function wordGame(server: TestServer, atDesk: Suite["atDesk"]) {
  const ann = await invitationTo(server, WORD_GAME);
  const bob = await atDesk(`${server.url}#${ann.invite}`);
  await bob.page.getByLabel("Your name").fill("Bob");
  await bob.press("Join the game");
  await bob.cell("Board", "77").waitFor();
  await ann.move({ type: "place", letter: "A", x: 7, y: 7 });
  await bob.sees("Your turn.");
  return [ann, bob];
}
