import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import {
  expectAccessible,
  field,
  goTo,
  PHONE,
  press,
  region,
  shows,
  startTable,
  submit,
} from "../support/app.js";

it("shows a request in full, and its answer to the player who made it", async () => {
  const { admin, open, invite } = await startTable();
  const { token } = await invite("sample_weaver");
  const propose = (change: object) =>
    admin.as(token).must("createProposal", { campaignId: "sample", changes: [change] });
  const item = { name: "Heirloom", value: "900 gp" };
  await propose({ grantItem: { ownerId: "sample_weaver", item } });
  await propose({ giveItem: { itemId: "sample_rubies", toOwnerId: "sample_weaver" } });
  await admin.must("useUpItem", { itemId: "sample_rubies" });

  const gm = await open("table/sample/");
  await goTo(gm.page, "Answer all 2");
  const heirloom = gm.page.getByRole("article").filter({ hasText: "Heirloom" });
  const rubies = gm.page.getByRole("article").filter({ hasText: "Ruby" });
  await shows(rubies, "It can't be accepted as things stand");
  expect(await rubies.getByRole("button").allInnerTexts()).toEqual(["Decline"]);
  await heirloom.getByText("The small print").click();
  await shows(heirloom, "900 gp");
  await expectAccessible(gm.page);
  await press(heirloom, "Decline");
  await field(gm.page, "Say why").fill("Nice try");
  await submit(gm.page, "Decline");

  const { page, errors } = await open("table/sample/inbox", token, PHONE);
  await shows(region(page, "Settled"), "Nice try");
  await expectAccessible(page);
  await press(page, "Withdraw");
  await shows(region(gm.page, "Settled"), "Withdrawn");
  await shows(gm.page.getByRole("main"), "Nothing is waiting");
  expect([...errors, ...gm.errors]).toEqual([]);
});

it("posts to a channel, and says why it was turned off", async () => {
  const posts: string[] = [];
  let status = 204;
  const listener = createServer((request, response) => {
    void text(request).then((body) => {
      response.writeHead(status).end();
      posts.push(body);
    });
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");

  const { admin, open } = await startTable({ webhookAllow: ["127.0.0.1"] });
  const { page, errors } = await open("table/sample/settings");
  await press(page, "Add a channel");
  await field(page, "Webhook URL").fill(
    `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`,
  );
  await submit(page, "Add a channel");
  await admin.must("grantGold", { ownerId: "sample_kobold", amount: "7 gp" });
  await admin.must("grantGold", { ownerId: "sample_weaver", amount: "11 gp" });
  await expect.poll(() => posts.join()).toContain("11 gp");
  expect(posts.join()).not.toContain("Kobold");

  status = 404;
  await admin.must("grantGold", { ownerId: "sample_weaver", amount: "12 gp" });
  await shows(region(page, "Discord"), "Turned off");
  await shows(region(page, "Discord"), "404");
  await press(region(page, "Discord"), "Remove");
  await submit(page, "Remove");
  expect(await admin.get("campaign", "sample", "webhooks { id }")).toEqual({ webhooks: [] });
  expect(errors).toEqual([]);
});
