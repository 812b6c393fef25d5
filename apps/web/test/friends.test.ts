import { expect, it } from "vitest";
import { DESK, PHONE } from "./player.ts";
import { openServer } from "./server.ts";
import { describePage, expectAccessible, HOSTILE_NAME, LAST_SQUARES } from "./suite.ts";

const ENEMY = "Enemy waters";

describePage("Playing a friend on the page", ({ visit }) => {
  /** Ann and Bob in a game of MyScrabble, with Ann to move. */
  async function wordGame({ url }) {
    const ann = await visit(DESK, url);
    await ann.button("Play a friend").first().waitFor();
    await ann.start("MyScrabble", ["Friend", "Any letter"], { "Your name": "Ann", position: LAST_SQUARES });
    const bob = await visit(DESK, await ann.page.getByLabel("Invitation link").inputValue());
    await bob.page.getByLabel("Your name").fill("Bob");
    await bob.press("Join the game");
    await ann.sees("Your turn.");
    return [ann, bob];
  }

  it("previews without a request, shows a slow move, and sends a move once the server is back", async () => {
    const server = await openServer();
    const [ann, bob] = await wordGame(server);
    await bob.sees(/word list.*sea words/);
    await ann.press(ann.cell("Board", "41"));
    // COAT is in the built-in list, but not in this server's.
    await ann.keys("c");
    await ann.sees("C starts no word here.");
    const asked = [];
    ann.page.on("request", (request) => asked.push(request.url()));
    await ann.keys("a", "z", "d", "b");
    await ann.button("Place for 6").waitFor();
    expect(asked.filter((url) => !url.includes("/events?"))).toEqual([]);

    await ann.page.route("**/moves", (route) =>
      ann.sees("Waiting for the server…").then(() => route.continue()),
    );
    await ann.keys("Enter");
    await bob.sees("BOAT (left) for 6 points");
    // The test's server would say only "a small vessel".
    await ann.button(/B on 41.*a small vessel for travel on water/).waitFor();
    expect(await ann.command("define ship")).toMatch(/^SHIP \(noun\): a vessel/);
    expect(await ann.command("define coat")).toContain("is not in the word list");
    expect(asked.filter((url) => url.includes("/words"))).toEqual([]);

    await server.restart(async () => {
      await bob.sees("The connection is lost.");
      await bob.place("S", "18");
      await bob.sees("Your move will be sent as soon as it is back.");
    });
    await ann.sees("SHIP (right) for 9 points");
    expect(await ann.page.locator(".move").count()).toBe(2);
  });

  it("says that the server is away, lists its games once it is back, and offers no rematch with a friend who left", async () => {
    const server = await openServer();
    const [ann, bob] = await wordGame(server);
    await ann.page.route(/healthz|\/api\//, (route) => route.abort());
    await ann.page.goto(server.url);
    await ann.sees("your online games are not listed");
    await ann.page.unrouteAll();
    await ann.sees("MyScrabble: against Bob");
    await ann.button("Play a friend").first().waitFor();

    await ann.press(ann.button(/^Delete MyScrabble/));
    await ann.sees("Your friend wins it.");
    await ann.press("Delete");
    await bob.sees("Ann has left, so there is no rematch.");
    expect(await bob.button("Rematch").count()).toBe(0);
    await bob.press("New game");
    await bob.button("Invite a friend").waitFor();
  });

  it("leaves the browser's six connections free when a game is open in seven tabs", async () => {
    const [ann, bob] = await wordGame(await openServer());
    const waiting = new Set();
    const context = ann.page.context();
    context.on("request", (request) => /wait=[1-9]/.test(request.url()) && waiting.add(request));
    for (const end of ["requestfinished", "requestfailed"])
      context.on(end, (request) => waiting.delete(request));
    const tabs = [ann];
    while (tabs.length < 7) {
      tabs.push(await ann.openTab());
      await tabs.at(-1).sees("Your turn.");
    }
    await expect.poll(() => waiting.size).toBe(1);
    await ann.place("B", "41");
    for (const tab of [bob, ...tabs]) await tab.sees("BOAT (left) for 6 points");
  });

  it("is not offered by a static web host", async () => {
    const player = await visit();
    await player.page.waitForLoadState("networkidle");
    expect(await player.button("Play a friend").count()).toBe(0);
  });

  it("plays Battleship live, through a dropped connection and a restart, to a rematch that needs both", async () => {
    const server = await openServer();
    const ann = await visit(DESK, server.url);
    await ann.press(ann.button("Play a friend").first());
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.page.getByLabel("Classic").check();
    await ann.press("Invite a friend");

    expect(await ann.page.evaluate(() => navigator.clipboard)).toBeUndefined();
    await ann.press("Copy link");
    const link = await ann.page.getByLabel("Invitation link").inputValue();
    await expectAccessible(ann, "invitation");

    const bob = await visit(PHONE, link);
    await bob.sees("Ann wants to play");
    await bob.sees("Battleship: against Ann, classic 10x10");
    await bob.page.getByLabel("Your name").focus();
    await bob.keys("ControlOrMeta+v");
    expect(await bob.page.getByLabel("Your name").inputValue()).toBe(link);
    await bob.press("Join the game");
    await bob.sees("A name has 1 to 32 characters");
    await expectAccessible(bob, "joining");
    await bob.page.getByLabel("Your name").fill(HOSTILE_NAME);
    await bob.press("Join the game");
    await bob.press("Quick start");
    await bob.sees("Ann is still placing ships.");
    await ann.press("Quick start");
    await expect.poll(() => ann.page.title()).toContain("Your turn");
    await bob.sees("Ann is taking aim.");
    expect(await bob.page.title()).not.toContain("Your turn");

    await bob.page.context().setOffline(true);
    await server.restart(() =>
      Promise.all([ann, bob].map((player) => player.sees("The connection is lost."))),
    );
    await ann.page.getByText("The connection is lost.").waitFor({ state: "detached" });
    await ann.press(ann.cell(ENEMY, "c3"));
    await bob.page.context().setOffline(false);
    await bob.sees("Your turn to fire.");
    await bob.settled();
    await bob.press(bob.cell(ENEMY, "d4"));
    await ann.sees(`${HOSTILE_NAME} fires at d4`);
    expect((await bob.text(".log")).match(/fires? at \w+/g)).toEqual(["fires at c3", "fire at d4"]);

    await bob.choose("Resign");
    await bob.press("Resign");
    await ann.sees("You win!");
    await bob.press("Review");
    await bob.sees("Move 1 of 1");
    await ann.press("Rematch");
    await ann.sees("to agree to a rematch");
    await bob.sees("Ann asks for a rematch.");
    await bob.press("Back to the game");
    await expect.poll(() => bob.page.title()).toContain("Rematch?");
    await bob.press("Accept the rematch");
    await Promise.all([ann, bob].map((player) => player.sees("Still to place")));
    expect(ann.page.url()).toBe(bob.page.url());
  });

  it("hands a seat of MyScrabble over to another device, and lists it beside local games", async () => {
    const { url } = await openServer();
    const ann = await visit(DESK, url);
    await ann.button("Play a friend").first().waitFor();
    await ann.start("MyScrabble", ["Friend", "Any letter"], { position: LAST_SQUARES });
    const invitation = await ann.page.getByLabel("Invitation link").inputValue();
    const bob = await visit(DESK, invitation);
    await bob.press("Join the game");
    await ann.sees("Your turn.");
    await ann.place("B", "41");
    await bob.sees("BOAT (left) for 6 points");

    await bob.choose("Move to another device");
    const handover = await bob.page.getByLabel("Handover link").inputValue();
    const phone = await visit(PHONE, handover);
    await expectAccessible(bob, "handover");
    await phone.sees("This link is not an invitation.");
    await phone.press("Take over the seat");
    await bob.sees("This game has moved to your other device.");
    expect([await bob.page.getByRole("dialog").count(), await bob.page.title()]).toEqual([0, "Gridplay"]);
    await phone.place("S", "18");
    await ann.sees("SHIP (right) for 9 points");

    for (const link of [invitation, handover]) {
      await phone.goHome();
      await phone.page.goto(link);
      await phone.cell("Board", /^18, S/).waitFor();
    }
    await bob.page.goto(invitation);
    await bob.sees("That link has been used already");
    expect(await bob.page.getByLabel("Your name").count()).toBe(0);
    await phone.page.goto(invitation.slice(0, -5));
    await phone.sees("That link is incomplete.");

    await ann.goHome();
    await ann.press("Practice");
    await ann.goHome();
    await expect.poll(() => ann.text(".games")).toMatch(/Practice.*6 to 9, your turn.*Online/s);
  });
});
