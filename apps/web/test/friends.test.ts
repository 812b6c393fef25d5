import { expect, it } from "vitest";
import { wordGame } from "./friend.ts";
import { sharedServer } from "./server.ts";
import { describePage, HOSTILE_NAME } from "./suite.ts";

const ENEMY = "Enemy waters";

describePage("Playing a friend on the page", ({ atDesk, onPhone }) => {
  const server = sharedServer();

  it("says that the server is away, lists its games once it is back, and offers no rematch with a friend who left", async () => {
    const [ann, bob] = await wordGame(server(), atDesk);
    await bob.page.route(/healthz|\/api\//, (route) => route.abort());
    await bob.page.goto(server().url);
    await bob.sees("your online games are not listed");
    await bob.page.unrouteAll();
    await bob.sees("MyScrabble: against Ann");
    await bob.button("Play a friend").first().waitFor();
    await bob.press(bob.button(/^Delete MyScrabble/));
    await bob.sees("Your friend wins it.");
    await bob.keys("Escape");

    await bob.press(bob.page.getByRole("link", { name: /^MyScrabble: against Ann/ }));
    await bob.sees("Your turn.");
    await ann.leave();
    await bob.sees("Ann has left, so there is no rematch.");
    expect(await bob.button("Rematch").count()).toBe(0);
    await bob.press("New game");
    await bob.button("Invite a friend").waitFor();
    await bob.keys("Escape");
    await bob.goHome();
    await bob.press(bob.button(/^Delete MyScrabble/));
    await bob.press("Delete");
    await bob.page.getByText("MyScrabble: against Ann").first().waitFor({ state: "detached" });
  });

  it("plays Battleship live, through a dropped connection and a restart, to a rematch that needs both", async () => {
    const ann = await atDesk(server().url);
    await ann.press(ann.button("Play a friend").first());
    await ann.page.getByLabel("Your name").fill("Ann");
    await ann.page.getByLabel("Classic").check();
    await ann.press("Invite a friend");

    expect(await ann.page.evaluate(() => navigator.clipboard)).toBeUndefined();
    await ann.press("Copy link");
    const link = await ann.page.getByLabel("Invitation link").inputValue();

    const bob = await onPhone(link);
    await bob.sees("Ann wants to play");
    await bob.sees("Battleship: against Ann, classic 10x10");
    await bob.page.getByLabel("Your name").focus();
    await bob.keys("ControlOrMeta+v");
    expect(await bob.page.getByLabel("Your name").inputValue()).toBe(link);
    await bob.press("Join the game");
    await bob.sees("A name has 1 to 32 characters");
    await bob.page.getByLabel("Your name").fill(HOSTILE_NAME);
    await bob.press("Join the game");
    await bob.press("Quick start");
    await bob.sees("Ann is still placing ships.");
    await ann.press("Quick start");
    await expect.poll(() => ann.page.title()).toContain("Your turn");
    await bob.sees("Ann is taking aim.");
    expect(await bob.page.title()).not.toContain("Your turn");

    await bob.page.context().setOffline(true);
    await server().restart(() =>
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
    await bob.sees("Ann asks for a rematch");
    await bob.press("Go");
    await expect.poll(() => bob.page.title()).toContain("Rematch?");
    await bob.press("Accept the rematch");
    await Promise.all([ann, bob].map((player) => player.sees("Still to place")));
    expect(ann.page.url()).toBe(bob.page.url());
  });

  it("says whose turn it is in a pop-up that hides the game", async () => {
    const [, bob] = await wordGame(server(), onPhone);
    await bob.press("Help");
    await bob.sees("Your turn against Ann");
    await bob.press("Go");
    await bob.page.getByRole("dialog").waitFor({ state: "detached" });
    await bob.page.getByText("Your turn against Ann").waitFor({ state: "detached" });
  });

  it("sends a move that was made without a connection, though the page is then opened anew at its first screen", async () => {
    const [, bob] = await wordGame(server(), atDesk);
    await bob.page.context().setOffline(true);
    await bob.place("S", "18");
    await bob.sees("Your move will be sent as soon as it is back.");
    await bob.page.goto("about:blank");
    await bob.page.context().setOffline(false);
    await bob.page.goto(server().url);
    await bob.sees("0 to 9, their turn");
  });

  it("hands a seat of MyScrabble over to another device, and lists it beside local games", async () => {
    const [ann, bob] = await wordGame(server(), atDesk);
    const invitation = `${server().url}#${ann.invite}`;
    await bob.choose("Move to another device");
    const handover = await bob.page.getByLabel("Handover link").inputValue();
    const phone = await onPhone(handover);
    await phone.sees("This link is not an invitation.");
    await phone.press("Take over the seat");
    await bob.sees("This game has moved to your other device.");
    expect([await bob.page.getByRole("dialog").count(), await bob.page.title()]).toEqual([0, "Gridplay"]);
    await phone.place("S", "18");
    await phone.sees("SHIP (right) for 9 points");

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

    await phone.goHome();
    await phone.press("Practice");
    await phone.goHome();
    await expect.poll(() => phone.text(".games")).toMatch(/Practice.*0 to 9, their turn.*Online/s);
  });
});
