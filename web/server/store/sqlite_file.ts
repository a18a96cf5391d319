import { DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";

export interface Statement {
  readonly sql: string;
  readonly parameters: readonly unknown[];
}

/** What `sqlite_worker.ts` is asked to do. */
export type WriterRequest = (Statement & { readonly path: string }) | "close";

/** How long to wait while another process writes. */
export const BUSY_TIMEOUT_MS = 5000;

/** One connection to an SQLite file. Its calls block. */
export class SqliteFile {
  readonly #connection: DatabaseSync;
  /** By their SQL. Values are always parameters, so there are only a few different statements. */
  readonly #prepared = new Map<string, StatementSync>();

  constructor(path: string) {
    this.#connection = new DatabaseSync(path);
    // With `full`, a commit is on the disk before it returns.
    this.#connection.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma synchronous = full`);
  }

  run({ sql, parameters }: Statement): unknown[] {
    const statement = this.#prepared.get(sql) ?? this.#connection.prepare(sql);
    this.#prepared.set(sql, statement);
    return statement.all(...parameters as SQLInputValue[]);
  }

  close(): void {
    this.#connection.close();
  }
}
