import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it } from "vitest";
import { comparable, factsOf, GOLDEN_FILE } from "../../interchange/archive/support.js";
import { runCli, temporaryFolder } from "../../support/server.js";

it("imports with progress into a new data folder, and exports without overwriting", async () => {
  const folder = await temporaryFolder();
  const env = { DATA_DIR: join(folder, "data") };
  const imported = await runCli(["import", GOLDEN_FILE], env);
  expect(imported.stderr).toMatch(/Reading: 100%[^]*Storing: 100%[^]*Verifying: 100%/);
  expect(imported.stdout).toMatch(/^Imported The saga, with 30 events, as campaign \w+\n$/);
  const campaignId = imported.stdout.trim().replace(/.* /, "");

  const file = join(folder, "saga.json");
  expect(await runCli(["export", campaignId, file], env)).toMatchObject({ code: 0, stderr: "" });
  const archive = await readFile(file, "utf8");
  expect(comparable(archive)).toMatchObject(factsOf(await readFile(GOLDEN_FILE, "utf8")));
  expect((await stat(file)).mode & 0o777).toBe(0o600);

  expect(await runCli(["export", campaignId, file], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(await readFile(file, "utf8")).toBe(archive);
  expect(await runCli(["export", "nowhere", join(folder, "none.json")], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no campaign"),
  });
  expect((await readdir(folder)).sort()).toEqual(["data", "saga.json"]);
});

it("refuses a broken or missing archive in plain words", async () => {
  const folder = await temporaryFolder();
  const file = join(folder, "broken.json");
  await writeFile(file, (await readFile(GOLDEN_FILE)).subarray(0, -100));
  expect(await runCli(["import", file], { DATA_DIR: folder })).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/The archive is cut short, .* after \.events\[28\]\.\n$/),
  });
  expect(await runCli(["import", `${file}.gone`], { DATA_DIR: folder })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^There is no file .*broken\.json\.gone\.\n$/),
  });
});
