// An input for any mutation, drawn from the schema, so that a new mutation or field joins by itself.
import { readFileSync } from "node:fs";
import {
  assertInputObjectType,
  buildSchema,
  getNamedType,
  getNullableType,
  type GraphQLInputField,
  type GraphQLInputObjectType,
  type GraphQLInputType,
  isEnumType,
  isInputObjectType,
  isListType,
  isRequiredInputField,
} from "graphql";
import {
  type Drawn,
  FITS,
  ID_LISTS,
  LIKELY,
  NOTHING,
  ONE_OF,
  OTHERS_IDS,
  USUAL,
} from "./likely.js";
import type { World } from "./world.js";

const schema = buildSchema(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8"));

export const MUTATIONS = schema.getMutationType()?.getFields() ?? {};

export const inputOf = (mutation: string) =>
  assertInputObjectType(getNamedType(MUTATIONS[mutation]?.args[0]?.type));

/** So seldom, an id is of anything that its list ever held, whoever's and in whatever state. */
const WILD_ID_ODDS = 30;

/** Where a value is being drawn. */
interface Place extends Drawn {
  mutation: string;
  /** 0 among the mutation's own fields. */
  depth: number;
}

/** Each optional field is given now and then, and those that are `wanted` always. */
export function anyInput(mutation: string, world: World, wanted: string[] = []) {
  const choices = ONE_OF[mutation] ?? [];
  const chosen = choices.find((field) => wanted.includes(field)) ?? world.dice.pick(choices);
  const place = { ...world, mutation, depth: 0, input: {}, subject: {} };
  const rivals = choices.filter((field) => field !== chosen);
  return anyObject(inputOf(mutation), place, chosen ? [chosen, ...wanted] : wanted, rivals);
}

/** The input with one field drawn again, or left out if it may be. */
export function redrawn(
  mutation: string,
  input: Record<string, unknown>,
  field: string,
  world: World,
  wanted: string[],
) {
  const isNeeded = wanted.includes(field) || !(field in input) || world.dice.oneIn(2);
  const fresh = anyInput(mutation, world, isNeeded ? [field] : []);
  const { [field]: _, ...others } = input;
  return field in fresh ? { ...others, [field]: fresh[field] } : others;
}

/** Whether the campaign had nothing for it to act on. */
export const isHopeless = (value: unknown) => JSON.stringify(value).includes(`"${NOTHING}"`);

function anyObject(
  type: GraphQLInputObjectType,
  outer: Place,
  wanted: string[] = [],
  unwanted: string[] = [],
): Record<string, unknown> {
  const { dice, depth } = outer;
  const fields = Object.values(type.getFields());
  const input: Record<string, unknown> = { ...(likelyValue([type.name], outer) as object) };
  const place = { ...outer, input };
  const odds = Math.ceil(depth === 0 ? Math.max(5, fields.length / 2) : fields.length * 4);
  for (const field of fields) {
    const { name } = field;
    const isNeeded = isRequiredInputField(field) ? !(name in input) : wanted.includes(name);
    const mayBeGiven = !isRequiredInputField(field) && !unwanted.includes(name);
    const keys = [`${depth === 0 ? place.mutation : type.name}.${name}`, name] as const;
    const isGiven = USUAL.test(keys[0]) ? !dice.oneIn(6) : dice.oneIn(odds);
    if (!isNeeded && !(mayBeGiven && isGiven)) continue;
    const isNull = !isNeeded && field.type === getNullableType(field.type) && dice.oneIn(12);
    const likely = isNull ? null : likelyValue(keys, place);
    const value = likely === undefined ? anyValue(field.type, field, place) : likely;
    if (isNeeded || !isHopeless(value)) input[name] = value;
  }
  return input;
}

function likelyValue(keys: readonly string[], place: Place): unknown {
  const likely = keys.map((key) => place.likely?.[key] ?? LIKELY[key]).find(Boolean);
  return typeof likely === "function" ? likely(place) : likely && place.dice.pick(likely);
}

function anyValue(wrapped: GraphQLInputType, field: GraphQLInputField, place: Place): unknown {
  const { dice } = place;
  const type = getNullableType(wrapped);
  if (isListType(type)) {
    const draw = () => anyValue(type.ofType, field, place);
    return [...new Set(Array.from({ length: dice.roll(1, 2) }, draw))];
  }
  if (isEnumType(type)) return dice.pick(type.getValues())?.name;
  if (type.name === "ChangeInput") return anyChange(assertInputObjectType(type), place);
  if (isInputObjectType(type)) return anyObject(type, { ...place, depth: place.depth + 1 });
  return type.name === "ID" ? anyId(field.name, place) : likelyValue([type.name], place);
}

/** One change of a batch or of a proposal. It takes no key or dry run of its own. */
function anyChange(type: GraphQLInputObjectType, place: Place) {
  const isProposed = place.mutation === "createProposal";
  const changes = Object.values(type.getFields()).filter(
    ({ description }) => !isProposed || description?.endsWith("It can be proposed."),
  );
  for (;;) {
    const name = place.dice.pick(changes)?.name ?? "";
    const { idempotencyKey: _key, dryRun: _dryRun, ...input } = anyInput(name, place);
    if (!isHopeless(input)) return { [name]: input };
  }
}

function anyId(field: string, place: Place): string {
  const { dice, things, seen, own, mutation } = place;
  const key = `${mutation}.${field}`;
  const named = Object.keys(things).filter((list) => new RegExp(`${list}Ids?$`, "i").test(field));
  const [, lists = named] = ID_LISTS.find(([words]) => words.test(key)) ?? [];
  const fit = FITS[key] ?? FITS[field];
  const mustBeOwn = own && !OTHERS_IDS.test(key);
  const fitting = lists
    .map((list) =>
      (things[list] ?? []).filter(
        (thing) =>
          (!mustBeOwn || thing.ownerId === undefined || own.includes(thing.ownerId)) &&
          (!fit || fit(thing, place)),
      ),
    )
    .filter((list) => list.length > 0);
  const isWild = fitting.length > 0 && dice.oneIn(WILD_ID_ODDS);
  const thing = dice.pick((isWild ? seen[dice.pick(lists) ?? ""] : dice.pick(fitting)) ?? []);
  if (thing && (!place.subject.id || "today" in place.subject)) place.subject = thing;
  return thing?.id ?? NOTHING;
}
