import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { commandsOf } from "@gridplay/commands";
import { newSecret } from "@gridplay/core";
import { MemoryStore } from "@gridplay/host";
import { testReferee, WORD_GAME } from "@gridplay/host/testing";
import { GAME_FORMAT, ROUTE_GROUPS } from "@gridplay/protocol";
import { describe, expect, it } from "vitest";
import { testServer } from "./testing/server.ts";
import { listen } from "./testing/stream.ts";

/** These begin or end a game, or draw from its seed something that is then the player's own to see. */
const LEFT_OUT = [
  "makePuzzle",
  "createPlayer",
  "createGame",
  "createTournament",
  "restoreBackup",
  "restartGame",
  "removeGame",
  "init",
  "daily",
  "resign",
  "quit",
  "shuffle",
  "quickStart",
];

const ID = "0".repeat(20);
const WATCH_CODE = `watch-${ID}-${"0".repeat(32)}`;

const fleetOnRows = (rows, tags) =>
  ["aircraft carrier", "destroyer", "cruiser"].map((ship, index) => ({
    ship,
    at: `${rows[index]}1`,
    orientation: "horizontal",
    tags,
  }));

/** The events of a battle in which one seat has one of two sets of secrets. Row f is open water in both. */
function battle(opponent, hasBegun, twin, secretSeat = 1) {
  const bySeat = (same, secret) => (secretSeat === 1 ? [same, secret] : [secret, same]);
  const fleets = bySeat(fleetOnRows("abc", []), fleetOnRows(["abc", "edb"][twin], [["red"], ["blue"]][twin]));
  const settings = {
    rules: "standard",
    size: 6,
    map: "random",
    opponent,
    letters: "rows",
    open: false,
    seeded: false,
  };
  const land = bySeat(
    ["a6", "b6", "c6", "e6"],
    [
      ["a6", "b6", "d6", "e6"],
      ["b6", "c6", "d6", "e6", "f6"],
    ][twin],
  );
  return [
    { type: "created", game: "battleship", settings, seed: newSecret(), names: ["Ann", "Bob"], land },
    ...(opponent === "friend" ? [{ type: "joined", seat: 1, name: "Bob" }] : []),
    ...fleets.map((ships, seat) => ({ type: "arranged", seat, ships })),
    ...(hasBegun ? [0, 1].map((seat) => ({ type: "ready", seat })) : []),
  ];
}

function wordGame() {
  const names = ["Ann", "Bob"];
  const settings = { opponent: "hard", rack: true, names, board: WORD_GAME.board, seeded: false };
  const position = {
    board: WORD_GAME.board,
    racks: ["BEEFILM", "AEINRST"],
    wordList: { id: "list", name: "list" },
  };
  return [{ type: "created", game: "myscrabble", settings, seed: newSecret(), ...position }];
}

function bodiesFor({ name, example }, game) {
  const commands = commandsOf(game).flatMap((command) =>
    LEFT_OUT.includes(command.name) ? [] : [command.name],
  );
  const misses = ["f6", "f6", "z9"].map((at) => ({ type: "shoot", at }));
  if (name === "runCommand")
    return [...commands, "pattern i/save", "stats highscore", "f1", "z 11"].map((line) => ({ line }));
  return name === "move" ? [...misses, { type: "rematch" }, { type: "resign", version: 0 }] : [example];
}

/** All that a player can hear of a game from every route, in every format, and then what its end reveals. */
async function tour(events) {
  // The computer's own seeds follow from the secret one. With those fixed, only a leak can make twins differ.
  const { computer: real } = testReferee(new MemoryStore());
  const computer = {
    ...real,
    move: (view, level) => real.move(view, level, "fixed"),
    hint: (view) => real.hint(view, "fixed"),
  };
  const { ask, open, store } = await testServer({ referee: { computer, now: () => Date.UTC(2027, 0) } });
  const { id: player, token } = (await ask("POST /players")).json;
  const id = ID;
  const entries = [...events, { type: "shared", code: WATCH_CODE }].map((event) => ({ time: 0, event }));
  await store.commit({
    id,
    format: GAME_FORMAT,
    version: 0,
    entries,
    seated: [{ seat: 0, player }],
    ended: false,
  });

  const heard = [];
  const routes = ROUTE_GROUPS.flatMap((group) => group.routes).filter(({ name }) => !LEFT_OUT.includes(name));
  for (const route of [...routes, ...routes.filter(({ method }) => method === "get")]) {
    const path = route.path.replace(/:\w+/g, route.path.startsWith("/watch") ? WATCH_CODE : id);
    const request = `${route.method.toUpperCase()} ${path}`;
    for (const accept of ["application/json", ...Object.keys(route.formats ?? {})]) {
      for (const body of bodiesFor(route, events[0].game)) {
        const { version } = await store.read(id, 0);
        const response = await open(request, { token, body, headers: { accept } });
        const isStream = response.ok && accept === "text/event-stream";
        const text = isStream
          ? JSON.stringify(await listen(response, (message) => message.id === `${version}`))
          : await response.text();
        heard.push(`${request} ${text.replace(/handover-[\w-]+/, "a code")}`);
      }
    }
  }
  await ask(`POST /games/${id}/moves`, {
    token,
    body: { type: events[0].game === "battleship" ? "resign" : "quit" },
  });
  return {
    heard,
    revealed: (await ask(`GET /games/${id}/record`, { token })).text,
    watched: heard.filter((answer) => answer.startsWith("GET /watch")),
    watchedEnd: (await ask(`GET /watch/${WATCH_CODE}`)).json,
  };
}

describe("two games that differ only in their secrets", () => {
  it.each([
    ["a battle with the computer", (twin) => battle("hard", true, twin)],
    ["a battle with a friend", (twin) => battle("friend", true, twin)],
    ["a set-up with a friend", (twin) => battle("friend", false, twin)],
    ["a word game with racks", wordGame],
  ])("answer alike on every route until the end: %s", async (_, eventsOf) => {
    const twins = [eventsOf(0), eventsOf(1)];
    const [first, second] = await Promise.all(twins.map(tour));
    expect(first.heard).toEqual(second.heard);
    expect(first.heard.join()).not.toMatch(/damaged-game|no-such-game/);
    expect(first.watched.join()).not.toMatch(/no-such-invite/);
    expect(first.revealed).toContain(twins[0][0].seed);
  });

  it.each([
    ["a battle", true],
    ["a set-up", false],
  ])(
    "look alike to a spectator, also one who sends a player's token, until the end: %s",
    async (_, hasBegun) => {
      const [first, second] = await Promise.all(
        [0, 1].map((twin) => tour(battle("friend", hasBegun, twin, 0))),
      );
      expect(first.watched).toEqual(second.watched);
      expect(first.watched.join()).toContain('"seat":null');
      expect(first.watchedEnd.view.own.ships).not.toEqual(second.watchedEnd.view.own.ships);
    },
  );
});

describe("tokens and codes", () => {
  it("reach neither the log nor the database, even when they are sent in the wrong place", async () => {
    const { start, ask, stop, logged, folder } = await testServer();
    const { id, token, invite } = await start({ ...WORD_GAME, opponent: "friend" });
    const handover = (await ask(`POST /games/${id}/handover`, { token })).json.invite;
    const friend = (await ask(`POST /invites/${invite}`)).json.token;
    for (const request of [
      `GET /games?token=${token}`,
      `GET /${token}`,
      `GET /invites/${handover}`,
      `POST /games/${token}/moves`,
    ])
      expect(
        (await ask(request, { token, body: request.startsWith("POST") ? `{${token}` : undefined })).status,
      ).toBeGreaterThan(399);
    await stop();

    const files = await Promise.all(
      (await readdir(folder)).map((name) => readFile(join(folder, name), "latin1")),
    );
    expect(files.join()).toContain(id);
    expect(logged.join()).toContain('"route":"/api/v1/invites/:code","status":200');
    for (const secret of [token, friend, invite, handover])
      expect([...files, ...logged].join()).not.toContain(secret);
  });
});
