import { expect, it } from "vitest";
import { fieldsOfTask, rootFieldsOf, TASKS } from "../../src/server/reference/tasks.js";
import { schema, useServer } from "../support/api.js";

const on = useServer();
const get = (link: string) => fetch(new URL(link, new URL("/reference", on.admin.url)));

it("places every root field under a task, in src/server/reference/tasks.ts", () => {
  const placed = TASKS.flatMap((task) => fieldsOfTask(schema, task)).map(({ field }) => field);
  const left = rootFieldsOf(schema).filter(({ field }) => !placed.includes(field));
  expect(left.map(({ field }) => field.name)).toEqual([]);
});

it("leads from its index to every type that a program meets, with no token", async () => {
  const links = new Set([""]);
  for (const link of links) {
    const response = await get(link);
    expect(response.status, link).toBe(200);
    for (const [, next = ""] of (await response.text()).matchAll(/href="(\?[^"#]+)/g))
      links.add(next);
  }
  const missed = Object.keys(schema.getTypeMap()).filter((name) => !links.has(`?type=${name}`));
  expect(missed.filter((name) => !name.startsWith("__")).sort()).toEqual([
    "Mutation",
    "Query",
    "Subscription",
  ]);
});

it("writes out a mutation's input, with its defaults and descriptions", async () => {
  const page = await (await get("?task=follow")).text();
  expect(page).toContain('format: <a href="?type=WebhookFormat">WebhookFormat</a>! = JSON');
  expect(page).toContain("the host&#39;s <code>WEBHOOK_ALLOW</code>");
});

it.each(["?task=none", "?type=<b>", "?type=constructor", "?type=a&type=b"])(
  "has no %s",
  async (link) => {
    expect((await get(link)).status).toBe(404);
  },
);
