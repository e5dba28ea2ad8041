import { once } from "node:events";
import { readFile, stat, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { Api } from "../../support/api.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { bearer, connect, overSocket, post } from "../../server/client.js";
import {
  type Exit,
  ON_A_TERMINAL,
  runCli,
  spawnServer,
  temporaryFolder,
} from "../../support/server.js";

const ANY_QUERY = "{ __typename }";

async function serve(env: Parameters<typeof spawnServer>[0]) {
  const server = await spawnServer(env);
  onTestFinished(async () => {
    await server.stop("SIGKILL");
  });
  return server;
}

function expectOneLine({ code, stdout, stderr }: Exit, words: string) {
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(words)]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: "" });
}

it("has --help and --version, and suggests a mistyped command", async () => {
  const manifest = await readFile(new URL("../../../package.json", import.meta.url), "utf8");
  expect(manifest).toContain(`"version": "${(await runCli(["--version"])).stdout.trim()}"`);
  expect((await runCli(["--help"])).stdout).toMatch(/serve[^]*backup/);
  expect((await runCli(["bakup"])).stderr).toContain("Did you mean backup?");
});

describe("serve", () => {
  it("generates the admin token once, and prints only a code, and only to a terminal", async () => {
    const env = { DATA_DIR: join(await temporaryFolder(), "new/data"), ADMIN_TOKEN: undefined };
    const file = join(env.DATA_DIR, "admin-token");
    const { stdout, stderr } = await (await serve(env)).stop();
    const token = (await readFile(file, "utf8")).trim();
    expect(stdout).toContain(file);
    expect(stdout + stderr).not.toContain(token);
    expect((await stat(file)).mode & 0o777).toBe(0o600);

    const { url, link } = await serve({ ...env, ...ON_A_TERMINAL });
    const signIn = async (printed: string): Promise<string> =>
      (await new Api(url).attempt("signIn", { code: printed.split("#code=")[1] })).token;
    const statusOf = async (each: string) => (await post(url, ANY_QUERY, {}, bearer(each))).status;
    const devices = [await signIn(link), await signIn((await runCli(["sign-in"], env)).stdout)];
    for (const each of [token, ...devices]) expect(await statusOf(each)).toBe(200);

    expect(await runCli(["rotate-admin-token"], env)).toMatchObject({ code: 0 });
    for (const each of [token, ...devices]) expect(await statusOf(each)).toBe(401);
    expect(await statusOf((await readFile(file, "utf8")).trim())).toBe(200);
    expect((await stat(file)).mode & 0o777).toBe(0o600);
  });

  it.each(["SIGTERM", "SIGINT"] as const)(
    "exits cleanly on %s, with a socket open",
    async (signal) => {
      const { url, stop } = await serve({ DATA_DIR: await temporaryFolder() });
      await post(url, ANY_QUERY);
      await overSocket(connect(url), ANY_QUERY);
      expect(await stop(signal)).toMatchObject({ code: 0, stderr: "" });
    },
  );

  it("starts with a short ADMIN_TOKEN, and warns", async () => {
    const { url, stop } = await serve({ DATA_DIR: await temporaryFolder(), ADMIN_TOKEN: "short" });
    expect((await post(url, ANY_QUERY, {}, bearer("short"))).status).toBe(200);
    expect((await stop()).stderr).toContain("can be guessed");
  });

  it("refuses a short ADMIN_TOKEN on any other address", async () => {
    const env = { DATA_DIR: await temporaryFolder(), ADMIN_TOKEN: "short" };
    expectOneLine(await runCli(["serve", "--host", "0.0.0.0"], env), "can be guessed");
  });

  it("takes options before the environment, and says where the app and the data are", async () => {
    const folder = join(await temporaryFolder(), "my data");
    const env = { PORT: "eighty", HOST: "0.0.0.0", DATA_DIR: await temporaryFolder() };
    const options = ["--host", "127.0.0.1", "--port", "0", "--data-dir", folder];
    const { url, stop } = await spawnServer(env, undefined, options);
    const { stdout } = await stop();
    expect(stdout).toContain(` ${new URL(".", url).href}\n`);
    expect(stdout).toContain(` ${folder}\n`);
    expect(stdout).toContain("none can connect");
    expect(stdout).toContain("sign-in, with the same options");
  });

  it("is the default command, and names a port that is in use", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address() as AddressInfo;
    const exit = await runCli([], { DATA_DIR: await temporaryFolder(), PORT: String(port) });
    expectOneLine(exit, `Port ${port} is in use`);
  });

  it("names a data folder that can't be written", async () => {
    const file = join(await temporaryFolder(), "a-file");
    await writeFile(file, "");
    expectOneLine(await runCli(["serve"], { DATA_DIR: join(file, "data") }), "Set DATA_DIR");
  });

  it("names a bad setting", async () => {
    expectOneLine(await runCli(["serve"], { PORT: "eighty" }), "PORT must be");
  });

  it("needs ADMIN_TOKEN with PostgreSQL, before it connects", async () => {
    const DATABASE_URL = `postgresql:///forgebook?host=${await temporaryFolder()}`;
    expectOneLine(await runCli(["serve"], { DATABASE_URL }), "ADMIN_TOKEN must be set");
  });
});

describe("backup", () => {
  it("copies a database that is being served, and the copy can be served", async () => {
    const [live, restored] = [await temporaryFolder(), await temporaryFolder()];
    const { url, adminToken } = await serve({ DATA_DIR: live });
    const create = 'mutation { createCampaign(input: { name: "Kept" }) { campaign { id } } }';
    const { data } = await post(url, create, {}, bearer(adminToken));
    const { campaign } = data?.createCampaign as { campaign: { id: string } };

    const exit = await runCli(["backup", join(restored, "forgebook.db")], { DATA_DIR: live });
    expect(exit).toMatchObject({ code: 0, stderr: "" });
    const copy = await serve({ DATA_DIR: restored });
    const read = "query ($id: ID!) { campaign(id: $id) { name } }";
    expect((await post(copy.url, read, campaign, bearer(adminToken))).data).toEqual({
      campaign: { name: "Kept" },
    });
  });

  it("says when there is no database", async () => {
    const folder = await temporaryFolder();
    expectOneLine(await runCli(["backup", join(folder, "copy.db")], { DATA_DIR: folder }), folder);
  });

  it("sends PostgreSQL's users to pg_dump", async () => {
    const DATABASE_URL = `postgresql:///forgebook?host=${await temporaryFolder()}`;
    expectOneLine(await runCli(["backup", "copy.db"], { DATABASE_URL }), "pg_dump");
  });
});
