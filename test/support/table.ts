// Sheets, designs and a ready campaign for the API tests.
import type { Api } from "./api.js";

/** +9 with weaver's tools: just enough for the hat. */
export const HATTER = {
  name: "Hatter",
  classes: [{ name: "Bard", level: 5 }],
  abilities: { dexterity: 16 },
  proficiencies: [{ tool: "WEAVERS_TOOLS", expertise: true }],
  spells: ["Disguise Self", "Feather Fall"],
  startingGold: 1_000,
};

/** 325 gp and 10 days. Its listing and its suited base are the GM's calls. */
export const HAT = {
  name: "Hat of Disguise",
  listedItem: "Hat of Disguise",
  base: { name: "Felt hat", kind: "CLOTHING", suited: true },
  spells: [{ name: "Disguise Self", usage: "AT_WILL" }],
  materials: [{ material: "GOLD" }],
};

/** 125 gp and 2 days, with no GM's call. It needs attunement. */
export const SCARF = {
  name: "Drifting scarf",
  base: { name: "Scarf", kind: "CLOTHING" },
  spells: [{ name: "Feather Fall", usage: "ONCE_PER_DAY" }],
};

/** CR 1, 500 gp, 2 days, Craft DC 15, with no GM's call. */
export const SPEAR = { name: "Spear trap", attack: { kind: "MELEE", bonus: 10 }, damage: "2d6" };

/** A webhook that hears only of the campaign's creation, which is past, and so never sends. */
export const IDLE_WEBHOOK = { url: "https://bot.invalid/hook", kinds: ["CAMPAIGN_CREATED"] };

export type Table = Awaited<ReturnType<typeof openTable>>;

/** A new campaign with a GM's token and one hatter. */
export async function openTable(admin: Api, { sheet = {}, houseRules = {} } = {}) {
  const campaignId: string = (
    await admin.must("createCampaign", { name: "Test table", houseRules })
  ).campaign.id;
  const tokenFor = async (by: Api, role: string, characterIds: string[]) =>
    admin.as(
      (
        await by.must("createAccessToken", {
          campaignId,
          role,
          label: role.toLowerCase(),
          characterIds,
        })
      ).token,
    );
  const gm = await tokenFor(admin, "GM", []);
  const addCharacter = async (changes = {}): Promise<string> =>
    (await gm.must("createCharacter", { campaignId, ...HATTER, ...changes })).character.id;
  const characterId = await addCharacter(sheet);

  const start = async (design: object = HAT, more = {}) => {
    const { project, event } = await gm.must("startItemProject", { characterId, design, ...more });
    return { projectId: project.id as string, eventId: event.id as string };
  };
  return {
    campaignId,
    characterId,
    gm,
    addCharacter,
    start,
    playerOf: (...characterIds: string[]) => tokenFor(gm, "PLAYER", characterIds),
    craft: async (
      design: object = SCARF,
      { attune = false, ...more }: Record<string, unknown> = {},
    ) => {
      const { projectId } = await start(design, more);
      const { project, event } = await gm.must(
        "logDowntime",
        { projectId, days: 9_999, attune },
        "project { items { id } }",
      );
      return { projectId, itemId: project.items[0].id as string, eventId: event.id as string };
    },
    addTrap: async (design: object = SPEAR, more = {}): Promise<string> =>
      (await gm.must("createTrap", { campaignId, design, ...more })).trap.id,
  };
}
