// What a player would call a field of an input.

export type Path = readonly (string | number)[];

/** Where the field's own words won't do. */
const NAMES = new Map(
  Object.entries({
    ownerId: "owner",
    fromOwnerId: "giver",
    toOwnerId: "receiver",
    forOwnerId: "recipient",
    upgradeItemId: "item to upgrade",
    externalId: "external id",
    expiresAt: "expiry",
    maxCost: "price limit",
    minPrice: "lowest price",
    pricePercent: "percentage that it charges",
    offerPercent: "percentage that it pays",
    unidentifiedAs: "name that the party knows",
    gmNotes: "GM's notes",
    days: "number of days",
    everyDays: "number of days between instalments",
    times: "number of instalments",
    leapEvery: "number of years between leap years",
    until: "date to reach",
    uses: "number of uses",
    first: "number of options",
    vary: "settings",
    depthFeet: "depth in feet",
    onsetRounds: "onset delay in rounds",
    multipleTargets: "aiming at several targets",
    reflexDc: "Reflex DC",
    searchDc: "Search DC",
    disableDc: "Disable Device DC",
    challengeRating: "Challenge Rating",
    craftCheck: "Craft check",
    csv: "file",
    json: "file",
  }),
);

/** "listedItem" is "listed item", and "characterIds" is "characters". */
export function fieldName(field: string): string {
  return (
    NAMES.get(field) ??
    field
      .replace(/Id(s?)$/, "$1")
      .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
      .replace(/\bdc\b/, "DC")
  );
}

/** What a field holds, or each entry of it: `characterIds.2` is a "character". */
export function thingAt(path: Path): string {
  const name = fieldName(String(path.findLast((step) => !isIndex(step)) ?? "value"));
  return isIndex(path.at(-1)) ? singular(name) : name;
}

/** `design.spells.0.level` is "the level of spell 1". */
export function placeAt(path: Path): string {
  const at = path.findLastIndex(isIndex);
  if (at < 0) return `the ${thingAt(path)}`;
  const number = Number(path[at]) + 1;
  // In a table, "scroll 1" would read as a scroll of level 1.
  const entry =
    path[at - 2] === "itemTables"
      ? `row ${number} in the table of ${thingAt(path.slice(0, at))}`
      : `${thingAt(path.slice(0, at + 1))} ${number}`;
  return at === path.length - 1 ? entry : `the ${thingAt(path)} of ${entry}`;
}

function isIndex(step: string | number | undefined): boolean {
  return /^\d+$/.test(String(step));
}

function singular(plural: string): string {
  return plural.replace(/ies$/, "y").replace(/(?<=ss)es$|(?<!s)s$/, "");
}
