import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createLog, startServer } from "@gridplay/api";
import { dictionaryOf, testReferee } from "@gridplay/host/testing";
import { openSqliteStore } from "@gridplay/store";
import { expect, it, onTestFinished } from "vitest";
import { PAGE_FOLDER } from "./browser.ts";
import { DESK, PHONE } from "./player.ts";
import { describePage, expectAccessible, HOSTILE_NAME, LAST_SQUARES, PLAIN_HOST } from "./stage.ts";

const ENEMY = "Enemy waters";

/** The real server, reached over plain HTTP. */
async function openServer() {
  const folder = await mkdtemp(join(tmpdir(), "gridplay-web-"));
  const store = await openSqliteStore(join(folder, "gridplay.db"));
  const listen = (port) =>
    startServer({
      store,
      referee: testReferee(store, { dictionary: async () => dictionaryOf("sea words", "boat", "ship") }),
      pageFolder: PAGE_FOLDER,
      host: "127.0.0.1",
      port,
      log: createLog("silent"),
    });
  let running = await listen(0);
  const { port } = running.address;
  onTestFinished(async () => {
    await running.close();
    await store.close();
    await rm(folder, { recursive: true });
  });
  return {
    url: `http://${PLAIN_HOST}:${port}/`,
    async restart(meanwhile) {
      await running.close();
      await meanwhile();
      running = await listen(port);
    },
  };
}

describePage("Playing a friend on the page", ({ visit }) => {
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
    await ann.press("Rematch");
    await ann.sees("to agree to a rematch");
    await bob.press("Accept the rematch");
    await Promise.all([ann, bob].map((player) => player.sees("Still to place")));
    expect(ann.page.url()).toBe(bob.page.url());
  });

  it("hands a seat of MyScrabble over to another device, and lists it beside local games", async () => {
    const { url } = await openServer();
    const ann = await visit(DESK, url);
    await ann.button("Play a friend").first().waitFor();
    await ann.start("MyScrabble", ["Friend"], { position: LAST_SQUARES });
    const invitation = await ann.page.getByLabel("Invitation link").inputValue();
    const bob = await visit(DESK, invitation);
    await bob.press("Join the game");
    await ann.sees("Your turn.");
    await ann.place("B", "41");
    await bob.sees("BOAT (left) for 6 points");

    await bob.choose("Move to another device");
    const phone = await visit(PHONE, await bob.page.getByLabel("Handover link").inputValue());
    await expectAccessible(bob, "handover");
    await phone.sees("This link is not an invitation.");
    await phone.press("Take over the seat");
    await bob.sees("This game is no longer here");
    await phone.place("S", "18");
    await ann.sees("SHIP (right) for 9 points");

    await phone.page.goto(invitation);
    await phone.cell("Board", /^18, S/).waitFor();
    await bob.page.goto(invitation);
    await bob.press("Join the game");
    await bob.sees("That link has been used already");
    await phone.page.goto(invitation.slice(0, -5));
    await phone.sees("That link is not whole.");

    await ann.goHome();
    await ann.press("Practice");
    await ann.goHome();
    await expect.poll(() => ann.text(".games")).toMatch(/Practice.*6 to 9, your turn.*Online/s);
  });
});
