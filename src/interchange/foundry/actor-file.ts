// The parts of a dnd5e actor's file that Forgebook reads. `_stats.systemVersion` can lag behind
// the data, so one lenient shape covers versions 2 to 5.
import { z } from "zod";
import { mapInSteps, type Steps } from "../../rules/steps.js";
import { nameKey } from "../../rules/names.js";
import { listOf } from "../../rules/validation.js";
import {
  currency,
  list,
  number,
  numberOrNull,
  numberOrZero,
  oneLine,
  orElse,
  orEmpty,
  part,
  quantity,
  text,
} from "../characters/fields.js";
import {
  parseJson,
  readShape,
  refuseFile,
  refuseShape,
  refuseTooMany,
  type Source,
} from "../characters/json-file.js";
import { withoutEdition } from "../characters/spellings.js";

const MOST_ENTRIES = 3_000;

/** A formula, such as "1d4" or "+1". */
const bonus = orElse(z.union([z.string(), z.number().transform(String)]), "").transform(oneLine);
const bonuses = part({ check: bonus });
const score = z.object({ value: number, bonuses }, "is missing");
const training = part({ value: numberOrZero, bonuses });

const change = z.object({
  key: text,
  value: z.coerce.string().catch(""),
  mode: numberOrNull,
  type: text,
  priority: numberOrNull,
});

const effect = z.object({
  name: text,
  label: text,
  type: text,
  origin: text,
  disabled: orElse(z.boolean(), false),
  transfer: orElse(z.boolean(), false),
  /** Version 3 has an enchantment's type here. */
  flags: part({ dnd5e: part({ type: text }) }),
  duration: orEmpty(z.record(z.string(), z.unknown()), {}),
  changes: list(change),
  system: part({ changes: list(change) }),
});

export const recoveries = listOf(z.object({ period: text, type: text, formula: bonus }), 10);
const uses = z.object({
  value: numberOrNull,
  spent: numberOrNull,
  max: bonus,
  /** Up to version 3 a formula, with its period in `per`. */
  recovery: z.union([recoveries, bonus]),
  per: text,
});
const activity = part({
  consumption: part({ targets: listOf(z.object({ type: text, value: bonus }), 10).catch([]) }),
});

const item = z.object({
  _id: text,
  name: text,
  type: text.transform(nameKey),
  effects: list(effect),
  flags: part({
    dnd5e: part({ cachedFor: text }),
    babele: z.object({ originalName: text }).optional().catch(undefined),
    ddbimporter: z
      .object({ dndbeyond: z.object({ lookup: text }) })
      .optional()
      .catch(undefined),
  }),
  system: part({
    identifier: text,
    classIdentifier: text,
    levels: numberOrZero,
    type: orElse(z.object({ value: text, baseItem: text }), { value: "", baseItem: "" }),
    /** Where version 2 keeps `type.baseItem`. */
    baseItem: text,
    bonus,
    proficient: orElse(number, 0),
    equipped: orElse(z.boolean(), true),
    /** Up to 3.1 a number: 1 is required, 2 is attuned. */
    attunement: orElse(z.union([number, z.string()]), ""),
    attuned: orElse(z.boolean(), false),
    quantity,
    /** Version 2.0 has a bare number of gold pieces. */
    price: orElse(
      z.union([
        z.object({ value: number, denomination: text }),
        number.transform((value) => ({ value, denomination: "gp" })),
      ]),
      { value: 0, denomination: "gp" },
    ),
    rarity: text,
    properties: orElse(z.array(z.string()), []),
    uses: orElse(uses, uses.parse({})),
    activities: z
      .preprocess((all): unknown[] => Object.values(all ?? {}), listOf(activity, 20))
      .catch([]),
    identified: orElse(z.boolean(), true),
    unidentified: orElse(z.object({ name: text }), { name: "" }),
    currency,
  }),
});

/** They are most of a file, so each is checked in a step of its own. */
const uncheckedItems = z.object({ items: list(z.unknown()) });

const actorSchema = z.object({
  _id: text,
  name: text,
  _stats: part({ createdTime: numberOrZero, exportSource: part({ uuid: text }) }),
  flags: part({ dnd5e: part({ toolExpertise: z.boolean().catch(false) }) }),
  effects: list(effect),
  system: z.object(
    {
      abilities: z.object(
        { str: score, dex: score, con: score, int: score, wis: score, cha: score },
        "is missing",
      ),
      bonuses: part({ abilities: part({ check: bonus, skill: bonus }) }),
      details: part({ originalClass: text }),
      skills: part({ arc: training }),
      tools: orEmpty(z.record(z.string().transform(oneLine), training), {}),
      traits: part({ toolProf: part({ value: list(text), custom: text }) }),
      currency,
    },
    "is missing",
  ),
});

export type OwnedItem = z.output<typeof item>;
export type Actor = z.output<typeof actorSchema> & { items: OwnedItem[] };
export type Effect = Actor["effects"][number];

/** Enough of any Foundry document to say what it is. */
const envelopeSchema = z.object({
  type: z.string().transform((type) => oneLine(type.slice(0, 40))),
  system: z.unknown().optional(),
  data: z.unknown().optional(),
  _stats: orElse(z.object({ systemId: text }), { systemId: "" }),
});

const HOW_TO_EXPORT =
  'In Foundry\'s Actors tab, right-click the character and choose "Export Data".';
const FOUNDRY: Source = {
  name: "dnd5e",
  howToExport: HOW_TO_EXPORT,
  howToShrink: "Export a copy of the character with fewer items.",
};
const OTHER_ACTORS = new Map([
  ["npc", "an NPC"],
  ["vehicle", "a vehicle"],
  ["group", "a group"],
  ["encounter", "an encounter"],
]);

/** Throws a `Refusal` that names the cause, unless the text is a dnd5e player character. */
export function* parseActor(json: string): Steps<Actor> {
  const document = parseJson(json, FOUNDRY);
  checkIsCharacter(document);
  checkEntryCount(document);
  yield;
  const listed = readShape(uncheckedItems, document, FOUNDRY).items;
  const items = yield* mapInSteps(listed, (each) => item.safeParse(each));
  const itemIssues = items.flatMap(({ error }, index) =>
    (error?.issues ?? []).map(({ message, path }) => ({
      message,
      path: ["items", index, ...path],
    })),
  );
  const { data: actor, error } = actorSchema.safeParse(document);
  if (error || itemIssues.length > 0)
    refuseShape([...itemIssues, ...(error?.issues ?? [])], FOUNDRY);
  return { ...actor, items: items.flatMap(({ data }) => data ?? []) };
}

/** Each entry takes far longer to check than to parse, so they are counted first. */
function checkEntryCount(document: unknown): void {
  const pending = [document];
  let entries = 0;
  // The loop also visits what it appends.
  for (const owner of pending) {
    const { items, effects, changes, tools, system } = Object(owner) as Record<string, unknown>;
    const lists = [items, effects, changes, tools].filter((each) => each instanceof Object);
    const listed = lists.flatMap((each): unknown[] => Object.values(each));
    entries += listed.length;
    if (entries > MOST_ENTRIES)
      refuseTooMany(MOST_ENTRIES, "items, effects, changes and tools", FOUNDRY);
    pending.push(...listed, ...(system ? [system] : []));
  }
}

function checkIsCharacter(document: unknown): void {
  if (Array.isArray(document)) refuseFile("foundry.list", { advice: HOW_TO_EXPORT });
  const envelope = envelopeSchema.safeParse(document).data;
  if (!envelope) refuseFile("foundry.notAnActor", { advice: HOW_TO_EXPORT });
  const { type, system, data, _stats } = envelope;
  if (!["", "dnd5e"].includes(_stats.systemId)) {
    refuseFile("foundry.otherSystem", { system: oneLine(_stats.systemId.slice(0, 40)) });
  }
  if (type !== "character") {
    const thing = OTHER_ACTORS.get(type) ?? `an item or other document of type "${type}"`;
    refuseFile("foundry.notACharacter", { thing, advice: HOW_TO_EXPORT });
  }
  if (system === undefined && data !== undefined) {
    refuseFile("foundry.tooOld", {});
  }
}

export function itemsOfType({ items }: Actor, ...types: string[]): OwnedItem[] {
  return items.filter(({ type }) => types.includes(type));
}

/** As it was before the Babele module translated it, and without D&D Beyond's mark of its edition. */
export function originalName({ name, flags }: OwnedItem): string {
  return withoutEdition(flags.babele?.originalName || name);
}
