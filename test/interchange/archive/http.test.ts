import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import Fastify from "fastify";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import type { Database } from "../../../src/db/database.js";
import { registerAdmission } from "../../../src/server/admission.js";
import { replyWithError } from "../../../src/server/http-errors.js";
import { registerArchiveRoutes } from "../../../src/server/routes/archive.js";
import { type Api, useServer } from "../../support/api.js";
import { openTable } from "../../support/table.js";
import {
  comparable,
  factsOf,
  golden,
  GOLDEN_FILE,
  importFrom,
  longArchive,
  useSession,
} from "./support.js";

const running = useServer({ logLevel: "warn" });
const goldenText = readFileSync(GOLDEN_FILE, "utf8");

function download({ url, headers }: Api, campaignId: string) {
  return fetch(new URL(`/campaigns/${campaignId}/archive.json`, url), { headers });
}

async function upload({ url, headers }: Api, body: string, type = "application/json") {
  const response = await fetch(new URL("/campaigns/import", url), {
    method: "POST",
    headers: { ...headers, "content-type": type },
    body,
  });
  return { status: response.status, ...((await response.json()) as any) };
}

/** An upload whose body the test sends when it likes. */
function beginUpload({ url, headers }: Api, more = {}) {
  const sending = request(new URL("/campaigns/import", url), {
    method: "POST",
    headers: { ...headers, "content-type": "application/json", ...more },
  });
  sending.on("error", () => undefined).flushHeaders();
  onTestFinished(() => void sending.destroy());
  const answer = async () => {
    const [response] = (await once(sending, "response")) as [IncomingMessage];
    return { status: response.statusCode, ...((await json(response)) as any) };
  };
  return { sending, answer };
}

describe("export", () => {
  it("is for the campaign's GM and the admin", async () => {
    const { admin } = running;
    const { campaignId, characterId, gm, playerOf } = await openTable(admin);
    const callers = [admin, gm, await playerOf(characterId), (await openTable(admin)).gm];
    const answers = await Promise.all(
      [...callers, admin.as()].map(async (caller) => {
        const response = await download(caller, campaignId);
        const { errors, campaign } = (await response.json()) as any;
        return [response.status, errors?.[0].extensions.code ?? campaign.id];
      }),
    );
    expect(answers).toEqual([
      [200, campaignId],
      [200, campaignId],
      [403, "FORBIDDEN"],
      [404, "REFUSED"],
      [401, "UNAUTHENTICATED"],
    ]);
    expect((await download(admin, "no%00id")).status).toBe(404);
  });
});

describe("import", () => {
  it.each(["application/json", "application/x-www-form-urlencoded"])(
    "takes an archive sent as %s, and the API serves it",
    async (type) => {
      const { admin } = running;
      const { campaignId, ...answer } = await upload(admin, goldenText, type);
      expect(answer).toEqual({ status: 201, name: "The saga", eventCount: 30 });
      expect(await admin.balance(campaignId)).toBe(68_649);
      expect(await admin.get("trap", `${campaignId}_needle`, "status")).toEqual({
        status: "SPRUNG",
      });
      const response = await download(admin, campaignId);
      expect(response.headers.get("content-disposition")).toContain(`${campaignId}.json`);
      expect(comparable(await response.text())).toMatchObject(factsOf(goldenText));
    },
  );

  it("takes more than a GraphQL request may hold", async () => {
    const padded = JSON.stringify(golden()).replaceAll('{"id"', `${" ".repeat(90_000)}{"id"`);
    expect(padded.length).toBeGreaterThan(4 * 1024 * 1024);
    expect(await upload(running.admin, padded)).toMatchObject({ status: 201 });
  });

  it("refuses a GM, and too large an archive, before any of the body is sent", async () => {
    const { gm } = await openTable(running.admin);
    expect(await beginUpload(gm).answer()).toMatchObject({ status: 403 });
    const max = 512 * 1024 * 1024;
    expect(await beginUpload(running.admin, { "content-length": max + 1 }).answer()).toMatchObject({
      status: 413,
      errors: [{ extensions: { code: "LIMIT_EXCEEDED", limit: "archiveBytes", max } }],
    });
  });

  it("answers a fault with its place, even early in a long body", async () => {
    const archive = golden();
    archive.items[0].holderId = "saga_nobody";
    expect(await upload(running.admin, JSON.stringify(archive))).toMatchObject({
      status: 422,
      errors: [{ extensions: { problems: [{ path: ["items", "0", "holderId"] }] } }],
    });
    expect(await upload(running.admin, "?".repeat(8_000_000))).toMatchObject({ status: 422 });
  });

  it("lets others write during a slow upload, and forgets one that is abandoned", async () => {
    const [slow, abandoned] = [beginUpload(running.admin), beginUpload(running.admin)];
    slow.sending.write(goldenText.slice(0, -10));
    abandoned.sending.write(goldenText.slice(0, -10));
    await openTable(running.admin);
    abandoned.sending.destroy();
    slow.sending.end(goldenText.slice(-10));
    expect(await slow.answer()).toMatchObject({ status: 201 });
    expect(running.server.logs).toEqual([]);
  });
});

describe("an export that ends early", () => {
  const session = useSession();

  /** Serves the routes alone, over a database that calls `beforePage` as it reads each page of events. */
  async function serve(beforePage: (page: number) => unknown) {
    const state = { openSnapshots: 0, pages: 0 };
    const snapshot: Database["snapshot"] = async (work) => {
      state.openSnapshots++;
      const watched = session.db.snapshot((tx) => {
        const findMany = async (query: any) => {
          await beforePage(++state.pages);
          return tx.event.findMany(query);
        };
        const get = (_: unknown, model: string) =>
          model === "event" ? { findMany } : (tx as any)[model];
        return work(new Proxy<typeof tx>(tx, { get }));
      });
      return watched.finally(() => state.openSnapshots--);
    };
    const app = Fastify({ forceCloseConnections: true }).setErrorHandler(replyWithError);
    const db: Database = { ...session.db, snapshot, until: () => db };
    await registerAdmission(app, { ...session, db, adminToken: () => "t", requestsPerMinute: 0 });
    registerArchiveRoutes(app);
    const url = await app.listen({ host: "127.0.0.1", port: 0 });
    onTestFinished(() => app.close());
    const get = (id: string, signal?: AbortSignal) =>
      fetch(`${url}/campaigns/${id}/archive.json`, {
        headers: { authorization: "Bearer t" },
        signal,
      });
    const snapshotEnds = () => vi.waitUntil(() => state.openSnapshots === 0, 20_000);
    return { state, get, snapshotEnds };
  }

  const fail = () => Promise.reject(new Error("The disk is gone."));

  it("is an error if it fails before the first byte", async () => {
    const { get, snapshotEnds } = await serve(fail);
    const response = await get(await importFrom(session, golden()));
    expect(response.status).toBe(500);
    expect(response.headers.get("content-disposition")).toBeNull();
    await snapshotEnds();
  });

  it("breaks the connection if it fails later", async () => {
    const { get, snapshotEnds } = await serve((page) => page === 2 && fail());
    const response = await get(await importFrom(session, longArchive(600)));
    await expect(response.text()).rejects.toThrow("terminated");
    await snapshotEnds();
  });

  it("ends its snapshot when the client leaves", async () => {
    const leaving = new AbortController();
    const { state, get, snapshotEnds } = await serve(() => {
      leaving.abort();
    });
    const answer = get(await importFrom(session, longArchive(1_600)), leaving.signal);
    await expect(answer.then((response) => response.text())).rejects.toThrow("aborted");
    await snapshotEnds();
    expect(state.pages).toBeLessThan(4);
  });
});
