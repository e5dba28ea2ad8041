import { MAX_PAGE_SIZE } from "../src/engine/reads/pages.js";
import { MAX_NOTE_LENGTH } from "../src/rules/validation.js";
import { clientOf } from "./measure.js";
import { MASTER, MOST_CHARACTERS, ringOf, SPELL_NAMES } from "./questions.js";
import { mutate, openTable, type Server, type Table } from "./stage.js";

const RICH_LEDGERS = 100;
const LONGEST_MEMO = "ü".repeat(MAX_NOTE_LENGTH);

/** The largest party, whose first hundred have a full page of entries with the longest memos. */
export async function seedLargeCampaign(server: Server): Promise<Table> {
  const table = await openTable(server, MOST_CHARACTERS, MASTER);
  const { campaignId, characterIds, token } = table;
  const ask = clientOf(server.url, token);
  for (let index = 0; index < MAX_PAGE_SIZE; index++) {
    const share = {
      characterIds: characterIds.slice(0, RICH_LEDGERS),
      amount: 100,
      memo: LONGEST_MEMO,
    };
    await mutate(ask, "splitGold", "SplitGoldInput", share);
    const design = ringOf(SPELL_NAMES.slice(index, index + 25));
    await mutate(ask, "createRecipe", "CreateRecipeInput", { campaignId, design });
  }
  await server.stop();
  return table;
}
