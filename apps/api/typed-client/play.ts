import createClient from "openapi-fetch";
// Made by: npx openapi-typescript http://127.0.0.1:4747/openapi.json -o gridplay.d.ts
import type { components, paths } from "./gridplay.d.ts";

type Game = components["schemas"]["Game"];
type Move = components["schemas"]["Move"];

function chooseMove({ view }: Game): Move {
  if (view.game !== "battleship" || view.phase === "setup") return { type: "quickStart" };
  const row = view.enemy.grid.findIndex((cells) => cells.includes("?"));
  const column = view.enemy.grid[row]?.indexOf("?") ?? 0;
  return { type: "shoot", at: `${"abcdefghij"[row]}${column + 1}` };
}

const api = createClient<paths>({ baseUrl: process.argv[2] });

const created = await api.POST("/api/v1/games", { body: { game: "battleship", size: 6, names: ["Ada"] } });
if (created.error) throw new Error(created.error.detail);
const request = {
  params: { path: { id: created.data.id } },
  headers: { Authorization: `Bearer ${created.data.token}` },
};

let game: Game = created.data;
while (game.view.phase !== "ended") {
  const body = { ...chooseMove(game), version: game.version };
  const moved = await api.POST("/api/v1/games/{id}/moves", { ...request, body });
  if (moved.error) throw new Error(moved.error.detail);
  game = moved.data;
}

const followed = await api.GET("/api/v1/games/{id}/events", {
  ...request,
  params: { ...request.params, query: { after: 0 } },
});
if (followed.error) throw new Error(followed.error.detail);
const { view, events } = followed.data;
const shots = events.filter((event) => event.type === "shot");
console.log(`${view.winner === null ? "Nobody" : view.names[view.winner]} won after ${shots.length} shots.`);
