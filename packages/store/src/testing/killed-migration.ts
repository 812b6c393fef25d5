/* A process that opens a database, and kills itself just before the statement that begins with the given words. */
import pg from "pg";
import { openSqliteStore } from "../index.ts";
import { openPostgresStore } from "../postgres/open.ts";
import { Connection } from "../sqlite/connection.ts";

const [database = "", fatal = ""] = process.argv.slice(2);

function dieIn(prototype: object, method: string): void {
  const original = Reflect.get(prototype, method);
  Reflect.set(
    prototype,
    method,
    function (this: unknown, query: string | pg.QueryConfig, ...rest: unknown[]) {
      if ((typeof query === "string" ? query : query.text).startsWith(fatal))
        process.kill(process.pid, "SIGKILL");
      return original.call(this, query, ...rest);
    },
  );
}

// With so small a cache, SQLite writes the migration's pages to the disk before its commit, as it does in a large file.
const open = Connection.open;
Connection.open = async (path) => {
  const connection = await open(path);
  connection.execute("pragma cache_size = 1; pragma cache_spill = 1");
  return connection;
};
for (const method of ["run", "execute"]) dieIn(Connection.prototype, method);
dieIn(pg.Client.prototype, "query");

const store = await (database.startsWith("postgres:") ? openPostgresStore : openSqliteStore)(database);
await store.close();
