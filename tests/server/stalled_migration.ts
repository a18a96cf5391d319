// Opens a database, and stands still once migration 3 has written most of its rows.

import { SqliteQueryCompiler } from "kysely";
import { openDatabase, parseLocation } from "../../web/server/store/location.ts";

// The compilers of both databases inherit this method.
const compilers = Object.getPrototypeOf(SqliteQueryCompiler.prototype);
const { compileQuery } = compilers;
compilers.compileQuery = function (...args) {
  const query = compileQuery.apply(this, args);
  if (query.sql.startsWith("insert into seeds")) {
    console.log("halfway");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60_000);
  }
  return query;
};

await openDatabase(parseLocation(Deno.args[0]));
