import { expect, it } from "vitest";
import { actorFile } from "../../interchange/foundry/actors.js";
import { useServer } from "../../support/api.js";
import { openTable } from "../../support/table.js";
import { fileWith, runBeside } from "../../cli/beside.js";

const running = useServer();

const importFoundry = (...args: string[]) => runBeside(running.server, "import-foundry", ...args);

async function namesIn(campaignId: string) {
  const { characters } = await running.admin.get(
    "campaign",
    campaignId,
    "characters { nodes { name } }",
  );
  return characters.nodes.map(({ name }: any) => name);
}

it("reports on each file, and goes on past those that it refuses", async () => {
  const { campaignId } = await openTable(running.admin);
  const npc = await fileWith(actorFile({ type: "npc" }));
  const latin1 = await fileWith(Buffer.from(actorFile(), "latin1"));
  const good = await fileWith(`\uFEFF${actorFile().replaceAll("\n", "\r\n")}`);
  const { code, stdout, stderr } = await importFoundry(
    campaignId,
    npc,
    good,
    latin1,
    `${good}.missing`,
    good,
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /: added Évocatrice \((\w+)\)\.\n {2}- Expertise[^]*: updated Évocatrice \(\1\)/,
  );
  expect(stderr.trimEnd().split("\n")).toEqual([
    expect.stringContaining(`${npc}: refused. The file holds an NPC`),
    expect.stringContaining(`${latin1}: refused. The file is not UTF-8`),
    expect.stringContaining("can't be read (ENOENT)"),
  ]);
  expect(await namesIn(campaignId)).toEqual(["Hatter", "Évocatrice"]);
});

it("shows a dry run's sheet, and then updates the character that is named", async () => {
  const { campaignId, characterId } = await openTable(running.admin);
  const args = [campaignId, await fileWith(actorFile()), "--character", characterId];
  const { code, stdout } = await importFoundry(...args, "--dry-run");
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /would update[^]*Wizard 17, school of evocation[^]*Arcana \+17[^]*Purse: 1,000 gp/,
  );
  expect(await namesIn(campaignId)).toEqual(["Hatter"]);
  await importFoundry(...args);
  expect(await namesIn(campaignId)).toEqual(["Évocatrice"]);
});

it.each([
  [["none", "a.json", "b.json"], "No campaign has the id none."],
  [["none", "a.json", "b.json", "--character", "x"], "--character takes one file, not 2."],
])("refuses %j in one line", async (args, words) => {
  const { code, stderr } = await importFoundry(...args);
  expect([code, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringContaining(words)]]);
});
