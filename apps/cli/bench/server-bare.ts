// The yardstick: an Express route with its default settings, which reads JSON and answers with a fixed object.
import type { AddressInfo } from "node:net";
import express from "express";

const answer: unknown = JSON.parse(process.env.ANSWER ?? "");
const server = express()
  .post("/api/v1/games/:id/moves", express.json(), (_request, response) => response.json(answer))
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`));
