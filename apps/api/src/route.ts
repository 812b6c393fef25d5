export type { Access, Route } from "@gridplay/protocol";
