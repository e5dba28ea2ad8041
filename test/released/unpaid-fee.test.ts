// Release 1.1.0 stored the fee of a commission that was `alreadyPaid`, though nobody paid it, and then
// failed its own `verify`. It wrote the files in unpaid-fee/, so never edit them.
import { expect, it, onTestFinished } from "vitest";
import { Api } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { startTestServer } from "../support/server.js";
import { releasedDatabase, releasedFile } from "./releases.js";

const FOLDER = "unpaid-fee";

it.each(["database", "archive"])("takes the unpaid fees out of the %s of 1.1.0", async (source) => {
  const { location, drop } = await releasedDatabase(source === "database" ? FOLDER : null);
  onTestFinished(drop);
  const server = await startTestServer({ database: location });
  onTestFinished(server.close);
  const admin = new Api(server.url, server.adminToken);
  if (source === "archive") {
    const body = String(releasedFile(FOLDER, "archive.json.gz"));
    const upload = { method: "POST", headers: admin.headers, body };
    const response = await fetch(new URL("/campaigns/import", server.url), upload);
    expect(response.status, await response.text()).toBe(201);
  }

  const { campaigns } = await admin.ask(
    "{ campaigns(first: 1) { nodes { id projects { nodes { id name status fee { gp } } } } } }",
  );
  const [{ id: campaignId, projects }] = campaigns.nodes;
  expect(projects.nodes.toReversed()).toMatchObject([
    { name: "Paid here", status: "IN_PROGRESS", fee: { gp: 7 } },
    { name: "Paid elsewhere by the party", status: "IN_PROGRESS", fee: { gp: 0 } },
    { name: "Paid elsewhere by a patron", status: "COMPLETED", fee: { gp: 0 } },
    { name: "Paid elsewhere, and undone", status: "VOIDED", fee: { gp: 0 } },
  ]);
  await expectSound(location, campaignId);

  const treasury = await admin.balance(campaignId);
  await admin.must("cancelProject", { projectId: projects.nodes[2].id });
  expect(await admin.balance(campaignId)).toBe(treasury);
  await expectSound(location, campaignId);
});
