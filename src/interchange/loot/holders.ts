// Who gets each row of a loot sheet.
import { grouped } from "../../engine/collections.js";
import type { Owner } from "../../engine/write/find.js";
import { nameKey } from "../../rules/names.js";
import { UnreadableInput } from "../../rules/problems.js";
import type { Steps } from "../../rules/steps.js";
import { abridged } from "../../rules/wording.js";
import type { Notes } from "../notes.js";
import { isBlank } from "../spreadsheet/amounts.js";
import type { Gain } from "../spreadsheet/gains.js";
import { noteRows, quoted, readEach } from "../spreadsheet/grid.js";
import type { LootRow } from "./read-loot.js";

const PARTY = /^(the )?(party|group|everyone|all|shared|stash|party (stash|loot|treasury))$/i;

type Character = Owner & { hidden: boolean };

/** The campaign's characters, by their whole names or their first. */
export class Holders {
  private readonly byName: Map<string, Character[]>;
  private readonly byFirstName: Map<string, Character[]>;

  constructor(private readonly characters: readonly Character[]) {
    this.byName = grouped(characters, ({ name }) => nameKey(name) || name);
    this.byFirstName = grouped(characters, ({ name }) => nameKey(name.split(" ")[0] ?? "") || name);
  }

  named(name: string): Character[] {
    const key = nameKey(name) || name;
    return this.byName.get(key) ?? this.byFirstName.get(key) ?? [];
  }

  isHidden({ id }: Owner): boolean {
    return this.characters.some((each) => each.id === id && each.hidden);
  }
}

export function* gainsOf(
  rows: readonly LootRow[],
  holders: Holders,
  owner: Owner,
  notes: Notes,
): Steps<Gain[]> {
  const placed = yield* readEach(rows, (row) => {
    const [named, ...others] = holders.named(row.holder);
    if (named && others.length > 0) {
      throw new UnreadableInput(
        `${quoted(row.holder)} could be any of ${abridged([named, ...others].map(({ name }) => quoted(name)))}. Write the whole name, or rename one.`,
      );
    }
    const holder = named ?? owner;
    const isStranger = !named && !isBlank(row.holder) && !PARTY.test(row.holder);
    // An export that doesn't say may have come from a character who was hidden.
    const wouldLeak = (row.isSecret ?? isStranger) && !holders.isHidden(holder);
    return { row, holder, item: row.item, isStranger, wouldLeak };
  });
  const gains = placed.filter(({ wouldLeak }) => !wouldLeak);
  noteRows(
    notes,
    placed.filter(({ wouldLeak }) => wouldLeak).map(({ row }) => row),
    (which) =>
      `Left out, as the players would see what may be secret: ${which}. Import them for a hidden character, or put "no" in a column headed Secret.`,
  );
  notes.about(
    gains.filter(({ isStranger }) => isStranger).map(({ row }) => quoted(row.holder)),
    (names) => `No character is called ${names}, so those rows went to ${owner.name}.`,
  );
  return gains;
}
