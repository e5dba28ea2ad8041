// `forgebook/client`, with the real Apollo Client and code generator against a real server.
import { readFileSync } from "node:fs";
import {
  ApolloClient,
  gql,
  HttpLink,
  InMemoryCache,
  type InMemoryCacheConfig,
} from "@apollo/client";
import { codegen } from "@graphql-codegen/core";
import * as operations from "@graphql-codegen/typescript-operations";
import { parse, printSchema } from "graphql";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { printClientSchema } from "../../scripts/client-schema.js";
import { possibleTypes, scalars, typePolicies } from "../../src/client/index.js";
import { schema, useServer } from "../support/api.js";
import { openTable } from "../support/table.js";

const on = useServer();

it("is up to date with the schema (npm run schema)", () => {
  const written = readFileSync(new URL("../../src/client/schema.ts", import.meta.url), "utf8");
  expect(written).toBe(printClientSchema(schema));
});

describe("Apollo's cache", () => {
  async function openClient(config: InMemoryCacheConfig = { typePolicies, possibleTypes }) {
    const table = await openTable(on.admin);
    const link = new HttpLink({ uri: table.gm.url, headers: table.gm.headers });
    const client = new ApolloClient({ link, cache: new InMemoryCache(config) });
    onTestFinished(() => {
      client.stop();
    });
    const query = (selection: string) =>
      gql(`{ character(id: "${table.characterId}") { id ${selection} } }`);
    return {
      ...table,
      client,
      fetch: (selection: string) =>
        client.query({ query: query(selection), fetchPolicy: "network-only" }),
      cached: (selection: string) =>
        client.readQuery<any>({ query: query(selection) })?.character ?? null,
    };
  }

  const PAIRS = [
    ["purse { id balance { text } }", "purse { id balance { cp } }"],
    ["abilities { dexterity }", "abilities { wisdom }"],
    [
      "proficiencies { tool tier { rarity } }",
      "proficiencies { craftingBonus tier { minimumBonus } }",
    ],
    ["projects { nodes { id name } }", "projects { totalCount }"],
    ["campaign { id houseRules { itemRuleset } }", "campaign { id houseRules { downtimeMode } }"],
  ];

  it.each(PAIRS)(
    "keeps %s when another screen reads %s, which it otherwise loses",
    async (a, b) => {
      const kept = [];
      for (const config of [undefined, {}]) {
        const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
        const { fetch, cached } = await openClient(config);
        await fetch(a);
        await fetch(b);
        kept.push(cached(`${a} ${b}`) !== null);
        warn.mockRestore();
      }
      expect(kept).toEqual([true, false]);
    },
  );

  it.each(["cp", "gp", "text"])(
    "shows no old balance after a payment that selects only %s",
    async (form) => {
      const { client, characterId, fetch, cached } = await openClient();
      await fetch("purse { id balance { cp gp text } }");
      const spend = `spendGold(input: { ownerId: "${characterId}", amount: "7 cp" }) { purse { id balance { ${form} } } }`;
      await client.mutate({ mutation: gql(`mutation { ${spend} }`) });
      expect(cached("purse { id balance { text } }").purse.balance.text).toBe("999 gp 9 sp 3 cp");
      // From the text alone the number isn't known, so Apollo asks again.
      expect(cached("purse { id balance { cp } }")?.purse.balance.cp).toBe(
        form === "text" ? undefined : 99_993,
      );
    },
  );

  it("forgets the rest of a value that has changed", async () => {
    const { gm, characterId, fetch, cached } = await openClient();
    await fetch("proficiencies { tool craftingBonus }");
    await gm.must("updateCharacter", { characterId, proficiencies: [{ tool: "ARCANA" }] });
    await fetch("proficiencies { tool }");
    expect(cached("proficiencies { tool }").proficiencies).toMatchObject([{ tool: "ARCANA" }]);
    expect(cached("proficiencies { craftingBonus }")).toBeNull();
  });

  it("matches a fragment on Node", async () => {
    const { client, characterId } = await openClient();
    const query = gql(`{ node(id: "${characterId}") { ...Id } } fragment Id on Node { id }`);
    expect((await client.query({ query })).data).toMatchObject({ node: { id: characterId } });
  });
});

it("gives the code generator a type for every scalar", async () => {
  const document = parse(`mutation Pay($amount: Coins!) {
    spendGold(input: { ownerId: "", amount: $amount }) { purse { balance { cp } } event { at } problems { params } }
  }`);
  const types = await codegen({
    filename: "types.ts",
    schema: parse(printSchema(schema)),
    documents: [{ document }],
    plugins: [{ operations: {} }],
    pluginMap: { operations },
    config: { scalars, strictScalars: true },
  });
  for (const typed of [
    "amount: string | number",
    "cp: number",
    "at: string",
    "params: Record<string, unknown>",
  ]) {
    expect(types).toContain(typed);
  }
});
