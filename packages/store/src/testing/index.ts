export { findPostgres, startPostgres, type TestPostgres } from "./postgres.ts";
export { findProgram, freePort, makeCertificate, startProgram } from "./programs.ts";
export { type Relay, relayTo } from "./relay.ts";
