// The server's limits and executor, tried on the real schema and the sample campaign.
import { getIntrospectionQuery, getOperationAST, graphql, OperationTypeNode, parse } from "graphql";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { adminSession } from "../../src/campaign/features.js";
import { SAMPLE_CAMPAIGN_ID } from "../../src/campaign/sample.js";
import { openDatabase } from "../../src/db/database.js";
import { createContext } from "../../src/resolvers/context.js";
import { tourTabs } from "../../src/server/tour.js";
import { schema } from "../support/api.js";
import { startTestServer } from "../support/server.js";
import { bearer, connect, overSocket, post } from "./client.js";

const server = await startTestServer({ sampleCampaign: true });
afterAll(server.close);

const asAdmin = (query: string, variables?: object) =>
  post(server.url, query, variables, bearer(server.adminToken));

const DASHBOARD = `query Dashboard($id: ID! = "${SAMPLE_CAMPAIGN_ID}") {
  campaign(id: $id) {
    name
    characters(first: 60) { nodes {
      id name level downtimeDays
      proficiencies { tool expertise craftingBonus tier { rarity minimumBonus } }
      purse {
        balance { cp text }
        entries(first: 10) { nodes { id memo amount { cp text } balanceAfter { cp text } event { at actor } } }
      }
      projects { nodes { id name status daysDone daysRequired daysRemaining progress paid { cp text } } }
    } }
  }
}`;

const INTROSPECTION = getIntrospectionQuery({
  specifiedByUrl: true,
  directiveIsRepeatable: true,
  schemaDescription: true,
  inputValueDeprecation: true,
});

const EVERYTHING =
  "query Everything { campaigns { nodes { characters { nodes { projects { nodes { name daysDone } } } } } } }";

const QUERIES = [DASHBOARD, EVERYTHING, INTROSPECTION, ...tourTabs(true)].flatMap((query) => {
  const operation = getOperationAST(parse(query));
  return operation?.operation === OperationTypeNode.QUERY
    ? [{ name: operation.name?.value, query }]
    : [];
});

it.each(QUERIES)("answers $name within the limits, as graphql-js does", async ({ query }) => {
  const db = await openDatabase(server.location);
  onTestFinished(() => db.close());
  const contextValue = createContext(adminSession(db));
  const expected = await graphql({ schema, source: query, contextValue });
  const { data, errors } = await asAdmin(query);
  expect(errors).toBeUndefined();
  expect(JSON.stringify(data)).toBe(JSON.stringify(expected.data));
});

it("answers the hundredth request as it did the first", async () => {
  const query = "query ($n: Int) { spells(first: $n) { nodes { name } } }";
  const codes = new Set();
  for (let run = 0; run < 100; run++) codes.add((await post(server.url, query, { n: null })).code);
  expect([...codes]).toEqual(["BAD_USER_INPUT"]);
});

it("stops answering over a socket once its token is revoked", async () => {
  const { data } = await asAdmin(`mutation {
    createAccessToken(input: { campaignId: "${SAMPLE_CAMPAIGN_ID}", role: GM, label: "GM" }) { id token }
  }`);
  const { id, token } = data?.createAccessToken as { id: string; token: string };
  const client = connect(server.url, bearer(token));
  const whoAmI = () => overSocket(client, "{ viewer { role } }");
  expect(await whoAmI()).toEqual([{ data: { viewer: { role: "GM" } } }]);

  await asAdmin(
    `mutation { revokeAccessToken(input: { accessTokenId: "${id}" }) { problems { code } } }`,
  );
  expect(await whoAmI()).toMatchObject([{ errors: [{ extensions: { code: "UNAUTHENTICATED" } }] }]);
});

it("accepts the tour's mutations, in order", async () => {
  const toured = await startTestServer({ sampleCampaign: true });
  onTestFinished(toured.close);
  for (const tab of tourTabs(true).filter((each) => /^mutation/m.test(each))) {
    const { data, errors } = await post(toured.url, tab, {}, bearer(toured.adminToken));
    expect(
      errors ?? Object.values<any>(data ?? {}).flatMap(({ problems }) => problems),
      tab,
    ).toEqual([]);
  }
});
