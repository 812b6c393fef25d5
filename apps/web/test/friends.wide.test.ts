import { expect, it } from "vitest";
import { wordGame } from "./friend.ts";
import { sharedServer } from "./server.ts";
import { describePage } from "./suite.ts";

describePage("Playing a friend on the page, over a strained connection", ({ atDesk }) => {
  const server = sharedServer();

  it("plays MyScrabble to its end, with previews that need no request, a slow move, and one sent after an outage", async () => {
    const [ann, bob] = await wordGame(server(), atDesk);
    await bob.sees(/word list.*sea words/);
    await bob.press(bob.cell("Board", "41"));
    // COAT is in the built-in list, but not in this server's.
    await bob.keys("c");
    await bob.sees("C starts no word here.");
    const asked = [];
    bob.page.on("request", (request) => asked.push(request.url()));
    await bob.keys("a", "z", "d", "b");
    await bob.button("Place for 6").waitFor();
    expect(asked.filter((url) => !url.includes("/events?"))).toEqual([]);

    const holdUntilNoticed = (route) => bob.sees("Waiting for the server…").then(() => route.continue());
    await bob.page.route("**/moves", holdUntilNoticed, { times: 1 });
    await bob.keys("Enter");
    await bob.button(/B on 41.*a small vessel/).waitFor();
    expect(await bob.command("define coat")).toContain("is not in the word list");

    await ann.move({ type: "place", letter: "A", x: 8, y: 7 });
    await bob.sees("Ann plays A on 87");
    await server().restart(async () => {
      await bob.sees("The connection is lost.");
      await bob.place("S", "18");
      await bob.sees("Your move will be sent as soon as it is back.");
    });
    await bob.sees(/wins?, 15 to 0!/);
    expect(await bob.page.locator(".move").count()).toBe(4);
  });

  it("holds two of the browser's six connections, for the game and the overview, when a game is open in more tabs", async () => {
    const [, bob] = await wordGame(server(), atDesk);
    const waiting = new Set();
    const context = bob.page.context();
    context.on("request", (request) => /wait=[1-9]/.test(request.url()) && waiting.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      context.on(end, (request) => waiting.delete(request));
    const other = await bob.openTab();
    await other.sees("Your turn.");
    await bob.place("B", "41");
    for (const tab of [bob, other]) await tab.sees("BOAT (left) for 6 points");
    const waitingTabs = () => [...waiting].map((request) => context.pages().indexOf(request.frame().page()));
    await expect.poll(waitingTabs).toEqual([0, 0]);
  });
});
