// Reads all that a caller can reach: every field of every object, found through the schema itself.
import {
  getNamedType,
  type GraphQLField,
  type GraphQLObjectType,
  isObjectType,
  isRequiredArgument,
} from "graphql";
import { type Api, schema } from "./api.js";

/** The types that a root field finds by id. The crawl stops at them, and visits each one apart. */
const ROOT_FIELD_OF = new Map(
  Object.values(schema.getQueryType()?.getFields() ?? {})
    .filter(({ args, type }) => args[0]?.name === "id" && isObjectType(type))
    .map(({ name, type }) => [getNamedType(type).name, name]),
);

/** Values for the arguments that nested fields need, as GraphQL text. */
type Arguments = Record<string, string>;

const DEFAULTS: Arguments = {
  itemId: '"none"',
  shopId: '"none"',
  day: "1",
  date: "{ year: 1, month: 1, day: 1 }",
};

const isPaged = ({ args }: GraphQLField<unknown, unknown>) =>
  args.some(({ name }) => name === "after");

export function selectAll(type: GraphQLObjectType, values: Arguments, path: string[] = []): string {
  // Under a list, `crafters` would pass the cost limit. It is reached by the shorter paths.
  const skipped = ["edges", ...(path.length > 1 ? ["crafters"] : [])];
  const fields = Object.values(type.getFields()).filter(({ name }) => !skipped.includes(name));
  return fields.map((field) => select(field, values, [...path, type.name])).join(" ");
}

function select(field: GraphQLField<unknown, unknown>, values: Arguments, path: string[]): string {
  const required = field.args
    .filter(isRequiredArgument)
    .map(({ name }) => `${name}: ${values[name] ?? DEFAULTS[name] ?? "null"}`);
  if (isPaged(field)) required.push(`first: ${path.length > 1 ? 10 : 60}`);
  const call = required.length > 0 ? `${field.name}(${required.join()})` : field.name;
  const type = getNamedType(field.type);
  if (!isObjectType(type)) return call;
  if (ROOT_FIELD_OF.has(type.name))
    return `${call} { __typename id ${["name", "summary"].find((each) => each in type.getFields()) ?? ""} }`;
  return `${call} { ${path.includes(type.name) ? "__typename" : selectAll(type, values, path)} }`;
}

/** Every answer, errors and all, starting from the viewer and from each of `ids` under each root field. */
export async function crawl(api: Api, ids: readonly string[], values: Arguments): Promise<string> {
  const answers: unknown[] = [];
  const toVisit = new Set<string>();
  async function ask(query: string) {
    const answer = await api.raw(query);
    const fault = answer.errors?.find(({ extensions }) => extensions.code !== "FORBIDDEN");
    if (fault) throw new Error(`${fault.message} in ${query}`);
    answers.push(answer);
    for (const [, type, id] of JSON.stringify(answer).matchAll(
      /"__typename":"(\w+)","id":"(\w+)"/g,
    ))
      toVisit.add(`${type} ${id}`);
  }

  await ask(
    `{ viewer { ${selectAll(schema.getType("Viewer") as GraphQLObjectType, values)} } campaigns { nodes { __typename id name } } }`,
  );
  for (const id of ids)
    await ask(
      `{ ${[...ROOT_FIELD_OF.values()].map((root) => `${root}(id: "${id}") { __typename id }`).join(" ")} }`,
    );
  for (const entry of toVisit) {
    const [name = "", id] = entry.split(" ");
    const fields = Object.values((schema.getType(name) as GraphQLObjectType).getFields());
    // Pages are asked for one by one: together they cost too much, and one refusal would null the rest.
    const selections = (paged: boolean) =>
      fields
        .filter((field) => isPaged(field) === paged)
        .map((field) => select(field, values, [name]));
    for (const selection of [selections(false).join(" "), ...selections(true)]) {
      await ask(`{ ${ROOT_FIELD_OF.get(name)}(id: "${id}") { ${selection} } }`);
    }
  }
  return JSON.stringify(answers);
}
