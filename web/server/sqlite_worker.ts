// The thread that writes to SQLite, so that no reader waits for the disk or for another's lock.

import { SqliteFile, type WriterRequest } from "./store/sqlite_file.ts";
import { answerCalls } from "./threads.ts";

let file: SqliteFile | undefined;

answerCalls<WriterRequest, unknown[]>((request) => {
  if (request !== "close") return (file ??= new SqliteFile(request.path)).run(request);
  file?.close();
  file = undefined;
  return [];
});
