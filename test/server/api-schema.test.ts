// The server's limits and engines, tried on the real schema and the sample campaign.
import {
  getIntrospectionQuery,
  getNamedType,
  getOperationAST,
  isEnumType,
  isInputObjectType,
  OperationTypeNode,
  parse,
} from "graphql";
import { afterAll, expect, it } from "vitest";
import { SAMPLE_CAMPAIGN_ID } from "../../src/campaign/sample.js";
import { buildApiSchema } from "../../src/resolvers/schema.js";
import { RUNS_BEFORE_COMPILING } from "../../src/server/operations/execute.js";
import { tourTabs } from "../../src/server/tour.js";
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

const QUERIES = [DASHBOARD, INTROSPECTION, ...tourTabs(true)].flatMap((query) => {
  const operation = getOperationAST(parse(query));
  return operation?.operation === OperationTypeNode.QUERY
    ? [{ name: operation.name?.value, query }]
    : [];
});

it.each(QUERIES)("answers $name within the limits, and alike once compiled", async ({ query }) => {
  const first = await asAdmin(query);
  expect(first.errors).toBeUndefined();
  for (let run = 1; run < RUNS_BEFORE_COMPILING; run++) await asAdmin(query);
  const { data, errors } = await asAdmin(query);
  expect({ data, errors }).toEqual({ data: first.data });
});

it("has only inputs that can be coerced twice, as the server does to variables", () => {
  const types = Object.values(buildApiSchema().getTypeMap());
  const inputs = types.filter(isInputObjectType).flatMap((type) => Object.values(type.getFields()));
  const enums = inputs.map(({ type }) => getNamedType(type)).filter(isEnumType);
  const values = enums.flatMap((type) => type.getValues());
  expect(values.length).toBeGreaterThan(0);
  expect(values.filter(({ name, value }) => name !== value)).toEqual([]);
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
