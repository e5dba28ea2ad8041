// A connection parses and plans a named statement once, and keeps it.
import type pg from "pg";
import type { RunStatement } from "./statements.js";

const MAX_STATEMENTS = 200;
const MAX_PARAMETERS = 30;

/**
 * Whether the client has a server's connection to itself. A pooler lends it another for each
 * transaction, which won't know its names, and so greets it with a process id of its own making.
 * pg keeps that id in a property that its types leave out; a test fails if it moves.
 */
export async function isDirect(client: pg.Client): Promise<boolean> {
  const { rows } = await client.query<{ id: number }>("SELECT pg_backend_pid() AS id");
  return "processID" in client && client.processID === rows[0]?.id;
}

/** Gives a way to name short statements, each the same on every connection. */
export function createNaming(): (run: RunStatement) => RunStatement {
  const names = new Map<string, string>();
  return (run) => (query) => {
    const { text, values = [] } = query;
    const isWorthKeeping = values.length <= MAX_PARAMETERS && names.size < MAX_STATEMENTS;
    if (isWorthKeeping && !names.has(text)) names.set(text, `forgebook_${names.size}`);
    return run({ ...query, name: names.get(text) });
  };
}
