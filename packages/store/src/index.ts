export { StoreError } from "./database.ts";
export { openSqliteStore } from "./sqlite/open.ts";
