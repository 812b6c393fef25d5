import { describe, expect, it } from "vitest";
import {
  BOAT,
  battleView,
  beginBattle,
  gameOf,
  refused,
  SMALL_BATTLE,
  seatFriends,
  WORD_GAME,
} from "./play.ts";
import { LONG_WAIT, type NewPlayer } from "./set-up.ts";

const FRIENDLY = { ...SMALL_BATTLE, opponent: "friend" } as const;

function tampered(code: string): string {
  return code.slice(0, -1) + (code.endsWith("0") ? "1" : "0");
}

function inviting(newPlayer: NewPlayer): void {
  it("waits for the friend, and shows the invitation until they come", async () => {
    const [ann, bob] = [await newPlayer("Ann"), await newPlayer("Bob")];
    const { id, version, view, invite = "" } = await ann.create(FRIENDLY);
    expect(view.phase).toBe("waiting");
    expect((await ann.open(id)).invite).toBe(invite);
    await refused(ann.move(id, { type: "shuffle" }), "wrong-phase");

    const waiting = ann.events(id, { after: version, wait: LONG_WAIT });
    expect(await bob.join(invite)).toMatchObject({
      id,
      view: { seat: 1, phase: "setup", names: ["Ann", "Bob"] },
    });
    expect((await waiting).events).toEqual([{ type: "joined", seat: 1, name: "Bob" }]);
    expect((await ann.open(id)).invite).toBeUndefined();
    expect((await bob.list()).games).toMatchObject([{ id }]);
  });

  it("seats just one of those who use an invitation at once", async () => {
    const { invite = "" } = await (await newPlayer()).create(FRIENDLY);
    const guests = [await newPlayer(), await newPlayer(), await newPlayer()];
    const outcomes = await Promise.allSettled(guests.map((guest) => guest.join(invite)));
    const failures = outcomes.filter((outcome) => outcome.status === "rejected");
    expect(failures).toMatchObject(Array(2).fill({ reason: { code: "no-such-invite" } }));
  });

  it("does not use up an invitation on its sender, a wrong code or a bad name", async () => {
    const [ann, bob] = [await newPlayer("Ann"), await newPlayer()];
    const { invite = "" } = await ann.create(FRIENDLY);
    await refused(ann.join(invite), "own-invite");
    await refused(bob.join(tampered(invite)), "no-such-invite");
    await refused(bob.join("nonsense"), "no-such-invite");
    await refused(bob.join(invite, "x".repeat(33)), "bad-name");
    expect((await bob.join(invite, "Robert")).view.names).toEqual(["Ann", "Robert"]);
  });

  it("opens the game for a friend who joins again, having lost the answer", async () => {
    const [ann, bob] = [await newPlayer(), await newPlayer()];
    const { invite = "" } = await ann.create(FRIENDLY);
    const game = await bob.join(invite);
    expect(await bob.join(invite, "Another name")).toEqual(game);
    await refused((await newPlayer()).join(invite), "no-such-invite");
  });

  it("withdraws the invitation to a game that is removed", async () => {
    const [ann, bob] = [await newPlayer(), await newPlayer()];
    const { id, invite = "" } = await ann.create(FRIENDLY);
    await ann.remove(id);
    await refused(bob.join(invite), "no-such-invite");
  });
}

function playing(newPlayer: NewPlayer): void {
  it("keeps a player's tags out of the friend's record", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer);
    await ann.move(id, { type: "put", ship: "cruiser", at: "a1", orientation: "vertical", tags: ["secret"] });
    await ann.move(id, { type: "quickStart" });
    await ann.move(id, { type: "resign" });
    expect(JSON.stringify(await ann.record(id))).toContain("secret");
    expect(JSON.stringify(await bob.record(id))).not.toContain("secret");
  });

  it("lets both place ships at the same time, unseen, and begins when both are ready", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer);
    const put = { type: "put", ship: "cruiser", at: "a1", orientation: "vertical" } as const;
    await Promise.all([ann.move(id, { ...put, tags: ["annsSecret"] }, 2), bob.move(id, put, 2)]);
    const seenByBob = await bob.events(id, { after: 0 });
    expect(seenByBob.events).toContainEqual({ type: "preparing", seat: 0 });
    expect(JSON.stringify(seenByBob)).not.toContain("annsSecret");

    const ready = await Promise.all([ann, bob].map((host) => host.move(id, { type: "quickStart" }, 4)));
    expect(ready.map(({ view }) => view.phase).sort()).toEqual(["playing", "setup"]);
    expect(battleView(await bob.open(id))).toMatchObject({ turn: 0, enemy: { ships: [] } });
  });

  it("makes friends take turns, and brings each the other's move", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    await refused(bob.move(id, BOAT), "not-your-turn");
    const waiting = bob.events(id, { after: 2, wait: LONG_WAIT });
    const { events } = await ann.move(id, BOAT);
    expect(await waiting).toMatchObject({ events, view: { seat: 1, turn: 1, scores: [6, 0] } });
  });

  it("has no hints and no restart against a friend", async () => {
    const { ann, id } = await seatFriends(newPlayer);
    await refused(ann.hint(id), "no-hints");
    await refused(ann.restart(id, { size: 7 }), "wrong-phase");
  });

  it("gives a battle up for the player who removes it, and leaves it to the friend", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer);
    for (const host of [ann, bob]) await host.move(id, { type: "quickStart" });
    await ann.remove(id);
    await refused(ann.open(id), "no-such-game");
    expect((await bob.open(id)).view).toMatchObject({ phase: "ended", ending: "resigned", winner: 1 });
    expect((await refused(bob.move(id, { type: "rematch" }), "wrong-phase")).message).toContain("has left");
  });

  it("begins a rematch only when both have asked", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    await ann.move(id, { type: "quit" });
    expect((await bob.move(id, { type: "rematch" })).view.rematch).toEqual({ offeredBy: 1, id: null });
    await refused(bob.move(id, { type: "rematch" }), "rematch-pending");
    const { rematch } = (await ann.move(id, { type: "rematch" })).view;
    const { view } = await bob.open(rematch.id ?? "");
    expect(view).toMatchObject({ phase: "playing", seat: 1, names: ["Ann", "Bob"] });
  });

  it("takes two offers of a rematch that cross as accepting each other", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    const { version } = await ann.move(id, { type: "quit" });
    await Promise.all([ann, bob].map((host) => host.move(id, { type: "rematch" }, version)));
    const { rematch } = (await ann.open(id)).view;
    for (const host of [ann, bob])
      expect((await host.list()).games).toMatchObject([{ id: rematch.id }, { id }]);
  });
}

function handingOver(newPlayer: NewPlayer): void {
  it("moves a seat to another device in mid-game, once", async () => {
    const [desk, phone] = [await newPlayer(), await newPlayer()];
    const game = gameOf(await beginBattle(desk));
    const code = await desk.handover(game.id);
    expect(await desk.open(game.id)).toEqual(game);
    const waiting = refused(desk.events(game.id, { after: game.version, wait: LONG_WAIT }), "no-such-game");

    expect(await phone.join(code)).toEqual(game);
    await waiting;
    await refused(desk.join(code), "no-such-invite");
    expect((await desk.list()).games).toEqual([]);
    expect((await phone.move(game.id, { type: "shoot", at: "a1" })).events[0]).toMatchObject({ seat: 0 });
  });

  it("opens the game for a device that takes over again, having lost the answer", async () => {
    const [desk, phone] = [await newPlayer(), await newPlayer()];
    const code = await desk.handover((await desk.create(WORD_GAME)).id);
    await refused(desk.join(code), "own-invite");
    const [game, atOnce] = await Promise.all([phone.join(code), phone.join(code)]);
    expect([atOnce, await phone.join(code)]).toEqual([game, game]);
  });

  it("moves a seat together with its rematches", async () => {
    const [desk, phone] = [await newPlayer(), await newPlayer()];
    const { id } = await desk.create(WORD_GAME);
    const code = await desk.handover(id);
    const ids = [id];
    for (let round = 0; round < 2; round++) {
      const [last = ""] = ids;
      await desk.move(last, { type: "quit" });
      ids.unshift((await desk.move(last, { type: "rematch" })).view.rematch.id ?? "");
    }
    await phone.join(code);
    expect((await phone.list()).games.map((game) => game.id)).toEqual(ids);
    expect((await desk.list()).games).toEqual([]);
  });

  it("does not give one device both seats of a rematch", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORD_GAME);
    await ann.move(id, { type: "quit" });
    await ann.move(id, { type: "rematch" });
    const { rematch } = (await bob.move(id, { type: "rematch" })).view;
    const phone = await newPlayer();
    await phone.join(await bob.handover(rematch.id ?? ""));
    await refused(phone.join(await ann.handover(id)), "own-invite");
    expect((await ann.list()).games).toHaveLength(2);
  });

  it("honours only the latest code", async () => {
    const [desk, phone] = [await newPlayer(), await newPlayer()];
    const { id } = await desk.create(WORD_GAME);
    const [earlier, latest] = [await desk.handover(id), await desk.handover(id)];
    await refused(phone.join(earlier), "no-such-invite");
    await refused(phone.join(tampered(latest)), "no-such-invite");
    expect((await phone.join(latest)).id).toBe(id);
  });

  it("hands over the player's own seat, and never to the one across the table", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer);
    const code = await bob.handover(id);
    await refused(ann.join(code), "own-invite");
    const phone = await newPlayer("Phone");
    expect((await phone.join(code)).view).toMatchObject({ seat: 1, names: ["Ann", "Bob"] });
    expect((await ann.open(id)).view.seat).toBe(0);
  });
}

function leaving(newPlayer: NewPlayer): void {
  const WORDS = { ...WORD_GAME, opponent: "friend" } as const;

  it("is a loss, even when ahead and on turn, and the friend is told", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORDS);
    await ann.move(id, BOAT);
    const { version } = await bob.move(id, { type: "place", letter: "E", x: 8, y: 8 });
    await ann.remove(id);
    expect(await bob.events(id, { after: version })).toMatchObject({
      view: { scores: [6, 0], winner: 1, resignedBy: 0, leftBy: 0 },
      events: [{ type: "resigned", forfeit: true }, { type: "ended" }, { type: "left" }],
    });
    expect((await bob.record(id)).entries).toHaveLength(version + 3);
  });

  it("wakes the friend who waits for a rematch", async () => {
    const { ann, bob, id } = await seatFriends(newPlayer, WORDS);
    await ann.move(id, { type: "quit" });
    const { version } = await ann.move(id, { type: "rematch" });
    const news = ann.events(id, { after: version, wait: LONG_WAIT });
    await bob.remove(id);
    expect((await news).view.leftBy).toBe(1);
  });
}

function lookingFirst(newPlayer: NewPlayer): void {
  it("shows the game and its sender, and does not use the invitation up", async () => {
    const [ann, bob] = [await newPlayer("Ann"), await newPlayer("Bob")];
    const { invite = "" } = await ann.create(FRIENDLY);
    expect(await bob.invitation(invite)).toMatchObject({
      game: "battleship",
      from: "Ann",
      settings: { size: 6 },
    });
    await refused(bob.invitation(tampered(invite)), "no-such-invite");
    await bob.join(invite);
    expect((await refused(bob.invitation(invite), "no-such-invite")).message).toContain("used already.");
    const second = await ann.create(FRIENDLY);
    await ann.move(second.id, { type: "resign" });
    expect((await refused(bob.invitation(second.invite ?? ""), "no-such-invite")).message).toContain(
      "called off",
    );
  });
}

/** Whatever takes two players. */
export function friendsSuite(newPlayer: NewPlayer): void {
  describe("inviting a friend", () => inviting(newPlayer));
  describe("playing a friend", () => playing(newPlayer));
  describe("looking at an invitation", () => lookingFirst(newPlayer));
  describe("deleting a friend's game", () => leaving(newPlayer));
  describe("handing a seat over", () => handingOver(newPlayer));
}
