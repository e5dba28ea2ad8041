// What a magic weapon or armor can be made from. Facts from SRD 5.1 and 5.2, model-labelled.
import type { Edition } from "../choices.js";
import { type Equipment, EQUIPMENT_LISTS } from "./equipment.js";
import type { MagicItem } from "./magic-items.js";

/** The first row whose `item` matches the item's name gives the pattern of its bases' names. */
type BaseRows = readonly (readonly [item: RegExp, bases: RegExp])[];

const SWORDS = /sword|Rapier|Scimitar/;
const ANY_BUT_A_SHIELD = /^(?!Shield)/;

const IN_51: BaseRows = [
  [/Shield/, /Shield/],
  [/Adamantine|Mithral/, /^(?!Shield|Hide|Padded|.*Leather)/],
  [/Plate|Demon|Invulnerability|Vulnerability/, /^Plate/],
  [/Dragon Scale/, /Scale/],
  [/Elven Chain/, /Chain Shirt/],
  [/Studded/, /Studded/],
  [/Berserker/, /axe/],
  [/Dagger/, /Dagger/],
  [/Thrower/, /Warhammer/],
  [/Thunderbolts/, /Maul/],
  [/Javelin/, /Javelin/],
  [/Mace/, /Mace/],
  [/Oathbow/, /Longbow/],
  [/Scimitar/, /Scimitar/],
  [/Sun Blade/, /Longsword/],
  [/Trident/, /Trident/],
  [/Giant Slayer/, /axe|sword|Rapier|Scimitar/],
  [/Sharpness|Vorpal/, /Greatsword|Longsword|Scimitar/],
  [/Sword|Blade|Brand|Defender|Dragon Slayer|Flame Tongue|Holy Avenger|Nine Lives/, SWORDS],
];

const BASE_ROWS: Record<Edition, BaseRows> = {
  SRD_51: IN_51,
  SRD_52: [
    [/Demon|Vulnerability|Slayer|Holy Avenger|Nine Lives/, ANY_BUT_A_SHIELD],
    [/Dwarven Plate|Etherealness/, /Plate/],
    [/Elven Chain/, /Chain/],
    [/Berserker/, /axe|Halberd/],
    [/Thunderbolts/, /Maul|Warhammer/],
    [/Oathbow|Energy Bow/, /Longbow|Shortbow/],
    [/Quarterstaff/, /Quarterstaff/],
    [/Greatclub/, /Greatclub/],
    [/Defender|Flame Tongue/, /^(?!.*(bow|Blowgun|Dart|Net|Sling|Musket|Pistol))/],
    [/Sharpness|Vorpal/, /Glaive|Greatsword|Longsword|Scimitar/],
    [/Luck Blade/, /Glaive|Sickle|sword|Rapier|Scimitar/],
    [/Frost Brand|Life Stealing|Wounding/, /Glaive|sword|Rapier|Scimitar/],
    ...IN_51,
  ],
};

/** None for an item that is no weapon, ammunition or armor. */
export function basesOf(
  { name, category }: Pick<MagicItem, "name" | "category">,
  edition: Edition,
): Equipment[] {
  const bases = BASE_ROWS[edition].find(([item]) => item.test(name))?.[1] ?? ANY_BUT_A_SHIELD;
  return EQUIPMENT_LISTS[edition].pieces.filter(
    (piece) => piece.category === category && bases.test(piece.name),
  );
}
