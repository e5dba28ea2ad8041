// A small client for tests, which talks to a real server over HTTP.
import { getNamedType, isEnumType, isInputObjectType, isObjectType } from "graphql";
import { afterAll, beforeAll, expect } from "vitest";
import { apiSchema } from "../../src/resolvers/schema.js";
import { startTestServer, type TestServer } from "./server.js";

export const schema = apiSchema;

/** The names of inputs, mutations and enum values that are no words of the game. */
const API_NAMES = new Set(
  [
    ...Object.keys(schema.getMutationType()?.getFields() ?? {}),
    ...Object.values(schema.getTypeMap()).flatMap((type) => {
      if (isEnumType(type)) return type.getValues().map(({ name }) => name);
      return isInputObjectType(type) ? Object.keys(type.getFields()) : [];
    }),
  ].filter((name) => /[a-z][A-Z]|[A-Z_]{3}/.test(name) && name !== "JSON"),
);

/** What a player's message must not hold. Users' own text, in quotation marks, may. */
export function apiNamesIn(message: string): string[] {
  const words = message.replace(/"[^"]*"|In the file, \S+/g, "").match(/`|\w+/g) ?? [];
  return words.filter((word) => word === "`" || API_NAMES.has(word));
}

export interface Problem {
  code: string;
  message: string;
  path: string[];
  shortfall: number | null;
}

type Variables = Record<string, unknown>;

export class Api {
  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  as(token?: string) {
    return new Api(this.url, token);
  }

  get headers(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }

  async raw(query: string, variables?: Variables): Promise<{ data?: any; errors?: any[] }> {
    const response = await fetch(this.url, {
      method: "POST",
      headers: { "content-type": "application/json", ...this.headers },
      body: JSON.stringify({ query, variables }),
    });
    return (await response.json()) as { data?: any; errors?: any[] };
  }

  /** The data. A GraphQL error is thrown, with its `code`. */
  async ask(query: string, variables?: Variables): Promise<any> {
    const { data, errors } = await this.raw(query, variables);
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
    return data;
  }

  /** Reads one thing by its id: `get("character", id, "name")`. */
  async get(field: string, id: string, selection: string): Promise<any> {
    return (await this.ask(`query ($id: ID!) { ${field}(id: $id) { ${selection} } }`, { id }))[
      field
    ];
  }

  /** A mutation's payload, with its problems, the id of each object in it, and `selection`. */
  async attempt(mutation: string, input: Variables, selection = ""): Promise<any> {
    const { payload } = await this.ask(mutationDocument(mutation, selection), { input });
    for (const { message } of payload.problems as Problem[])
      expect(apiNamesIn(message), message).toEqual([]);
    return payload;
  }

  async must(mutation: string, input: Variables, selection?: string): Promise<any> {
    const payload = await this.attempt(mutation, input, selection);
    expect(payload.problems, mutation).toEqual([]);
    return payload;
  }

  /** The problems of a mutation that must be refused. */
  async refusal(mutation: string, input: Variables): Promise<Problem[]> {
    const { problems } = await this.attempt(mutation, input);
    expect(problems, `${mutation} should be refused`).not.toEqual([]);
    return problems;
  }

  async refusalCodes(mutation: string, input: Variables) {
    return (await this.refusal(mutation, input)).map(({ code }) => code);
  }

  /** In copper, of a character or of a campaign's treasury. */
  async balance(ownerId: string): Promise<number> {
    const { character, campaign } = await this.ask(
      `query ($id: ID!) {
        character(id: $id) { purse { balance { cp } } }
        campaign(id: $id) { purse: treasury { balance { cp } } }
      }`,
      { id: ownerId },
    );
    return (character ?? campaign).purse.balance.cp;
  }
}

export function mutationDocument(mutation: string, selection = "") {
  const field = schema.getMutationType()?.getFields()[mutation];
  const payload = getNamedType(field?.type);
  if (!field || !isObjectType(payload)) throw new Error(`No mutation is called ${mutation}.`);
  const defaults = Object.values(payload.getFields()).map(({ name, type }) => {
    const named = getNamedType(type);
    if (!isObjectType(named)) return name;
    return "id" in named.getFields() && name !== "log" ? `${name} { id }` : "";
  });
  return `mutation ($input: ${String(field.args[0]?.type)}) { payload: ${mutation}(input: $input) {
    problems { code message path shortfall } ${defaults.join(" ")} ${selection} } }`;
}

/** One server for a test file. Its members are ready once the tests run. */
export function useServer(settings?: Parameters<typeof startTestServer>[0]) {
  const running = {} as { server: TestServer; admin: Api };
  beforeAll(async () => {
    running.server = await startTestServer(settings);
    running.admin = new Api(running.server.url, running.server.adminToken);
  });
  afterAll(() => running.server.close());
  return running;
}
