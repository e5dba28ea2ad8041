// Has a built release write its folder of test/released: `npm run pin-release -- CHECKOUT`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSchema, getNamedType, type GraphQLInputObjectType, isObjectType } from "graphql";
import { findProgram, startPostgresCluster } from "../../../scripts/postgres-cluster.js";
import { spawnServer } from "../../support/cli.js";
import { askAll, HISTORY_QUERY, request, TOKENS_QUERY, WEBHOOKS_QUERY } from "../answers.js";
import { type CallerName, type Mutate, playCampaign } from "./campaign.js";
import { flatDeclarations } from "./declarations.js";

const checkout = resolve(process.argv[2] ?? ".");
const cli = join(checkout, "dist/cli/main.js");
const { version } = JSON.parse(readFileSync(join(checkout, "package.json"), "utf8"));
const sdl = readFileSync(join(checkout, "schema.graphql"), "utf8");
const mutations = buildSchema(sdl).getMutationType()?.getFields() ?? {};
const queries = readFileSync(new URL("queries.graphql", import.meta.url), "utf8");

const folder = new URL(`../${version}/`, import.meta.url);
assert(!existsSync(folder), `${version} is already pinned.`);

const dataDir = mkdtempSync(join(tmpdir(), "forgebook-pin-"));
const cluster = await startPostgresCluster();
try {
  const sqlite = await record({ DATA_DIR: dataDir });
  const postgres = await record({ DATA_DIR: dataDir, DATABASE_URL: cluster.url });
  assert.deepEqual(postgres.answers, sqlite.answers);

  const written = (command: string[], file: string) => {
    const env = { DATA_DIR: dataDir };
    execFileSync(process.execPath, [cli, ...command, join(dataDir, file)], { env });
    return readFileSync(join(dataDir, file));
  };
  const files = {
    "sqlite.db.gz": gzipSync(written(["backup"], "backup.db")),
    "sqlite.json.gz": gzipSync(JSON.stringify(sqlite.particulars)),
    "postgresql.sql.gz": gzipSync(dump(cluster.url)),
    "postgresql.json.gz": gzipSync(JSON.stringify(postgres.particulars)),
    "archive.json.gz": gzipSync(written(["export", sqlite.particulars.ids.campaign], "out.json")),
    "answers.json.gz": gzipSync(JSON.stringify(sqlite.answers)),
    "schema.graphql.gz": gzipSync(sdl),
    "queries.graphql": queries,
    "rules.d.ts": await flatDeclarations(join(checkout, "dist/rules/index.d.ts")),
  };
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(new URL(name, folder), content);
  }
} finally {
  await cluster.destroy();
  rmSync(dataDir, { recursive: true });
}

/** Plays the campaign with a key on every request that takes one, and notes the answers. */
async function record(env: Record<string, string>) {
  const { url, adminToken, stop } = await spawnServer(env, cli);
  const tokens: Partial<Record<CallerName, string>> = { admin: adminToken };
  const send = (caller: CallerName, query: string, variables: object) =>
    request(url, String(tokens[caller]), { query, variables });
  const unused = new Set(Object.keys(mutations));
  const keyed: { caller: CallerName; mutation: string; query: string; input: object }[] = [];
  const eventIds: string[] = [];

  const mutate: Mutate = async (caller, mutation, given) => {
    const { query, takesKey } = documentFor(mutation);
    // The first campaign is deleted, and its key with it. `settleRequest` is given another's key.
    const isKeyed = takesKey && mutation !== "settleRequest" && !unused.has("deleteCampaign");
    const input = isKeyed ? { ...given, idempotencyKey: `key-${keyed.length}` } : given;
    const { payload } = await send(caller, query, { input });
    assert.deepEqual(payload.problems, [], `${mutation}: ${JSON.stringify(payload.problems)}`);
    unused.delete(mutation);
    if (isKeyed) {
      keyed.push({ caller, mutation, query, input });
      eventIds.push(payload.event.id);
    }
    return payload;
  };

  try {
    const ids = await playCampaign(mutate, tokens);
    assert.deepEqual([...unused], [], "The campaign must use every mutation.");
    const retries = [];
    for (const [index, sent] of keyed.entries()) {
      const { payload } = await send(sent.caller, sent.query, { input: sent.input });
      assert.equal(payload.event?.id, eventIds[index], `A retry of ${sent.mutation}`);
      retries.push({ ...sent, payload });
    }
    const answers: Record<string, unknown> = {};
    for (const caller of ["gm", "weaver", "trapper"] as const) {
      answers[caller] = await askAll(url, String(tokens[caller]), queries, ids.campaign);
    }
    assert(!JSON.stringify(answers).includes('"hasNextPage":true'), "The events fit one page.");
    const history = await send("gm", HISTORY_QUERY, { id: ids.campaign });
    const accessTokens = await send("gm", TOKENS_QUERY, { id: ids.campaign });
    const webhooks = await send("gm", WEBHOOKS_QUERY, { id: ids.campaign });
    return { answers, particulars: { ids, tokens, history, accessTokens, webhooks, retries } };
  } finally {
    await stop();
  }
}

/** Selects the problems, and the id of each thing in the payload. */
function documentFor(mutation: string) {
  const field = mutations[mutation];
  const payload = getNamedType(field?.type);
  assert(field?.args[0] && isObjectType(payload), `No mutation is called ${mutation}.`);
  const more: Record<string, string> = {
    Project: "items { id }",
    Recipe: "fingerprint",
    Trap: "fingerprint",
  };
  const selections = Object.values(payload.getFields()).map(({ name, type }) => {
    const named = getNamedType(type);
    if (!isObjectType(named)) return name === "notes" ? "" : name;
    return "id" in named.getFields() ? `${name} { id ${more[named.name] ?? ""} }` : "";
  });
  const { type } = field.args[0];
  return {
    query: `mutation ($input: ${String(type)}) { payload: ${mutation}(input: $input) { problems { code message } ${selections.join(" ")} } }`,
    takesKey: "idempotencyKey" in (getNamedType(type) as GraphQLInputObjectType).getFields(),
  };
}

/** Plain SQL, without psql's commands or the settings that only a recent server knows. */
function dump(url: string): string {
  const flags = ["--inserts", "--no-owner", "--no-privileges"];
  const sql = execFileSync(findProgram("pg_dump"), [...flags, url], { encoding: "utf8" });
  return sql.replace(/^(\\(un)?restrict |SET transaction_timeout ).*\n/gm, "");
}
