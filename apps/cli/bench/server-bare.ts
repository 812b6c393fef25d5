// The yardstick: an Express route with its default settings, which reads JSON and answers with a fixed object.
import type { AddressInfo } from "node:net";
import express from "express";

const answer: unknown = JSON.parse(process.env.ANSWER ?? "");
const server = express()
  .post("/api/v1/games/:id/moves", express.json(), (_request, response) => response.json(answer))
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
// Node's five seconds can pass while the real server has its turn, and a request could cross with the closing.
server.keepAliveTimeout = 65_000;
