// A campaign with its GM and players, and the record of all that they were told.
import { REFUND_PERCENT } from "../durability/model.js";
import { ADMIN_TOKEN } from "../support/cli.js";
import { HATTER } from "../support/table.js";
import type { Answer, Client, Request } from "./client.js";
import { Listener } from "./listener.js";
import { newModel } from "./model.js";
import { coins } from "./moves/move.js";

const PARTY_SIZE = 3;
const STARTING_CP = 200_000;
const HOUSE_RULES = {
  downtimeMode: "BANKED",
  cancelRefundPercent: REFUND_PERCENT,
  maxAssistants: PARTY_SIZE,
};

export type Table = Awaited<ReturnType<typeof openTable>>;

/** A request that was accepted. */
export interface Receipt extends Omit<Answer, "payload"> {
  mutation: string;
  key: string;
  /** Unless the request asked only for its problems. */
  eventId?: string;
}

export function receiptOf({ mutation, key }: Request, { payload, ...tries }: Answer): Receipt {
  return { mutation, key, eventId: payload.event?.id, ...tries };
}

export async function openTable(
  client: Client,
  name: string,
  { playerListens }: { playerListens: boolean },
) {
  const receipts = [] as Receipt[];
  const must = async (mutation: string, input: Request["input"], selection: string) => {
    const key = `${name} opening ${receipts.length}`;
    const request = {
      mutation,
      token: ADMIN_TOKEN,
      input,
      key,
      selection: `event { id } ${selection}`,
    };
    const answer = await client.mutate(request);
    if (!answer.payload.event) throw new Error(`${mutation}: ${JSON.stringify(answer.payload)}`);
    receipts.push(receiptOf(request, answer));
    return answer.payload;
  };
  const { campaign, event } = await must(
    "createCampaign",
    { name, houseRules: HOUSE_RULES },
    "campaign { id } event { cursor }",
  );
  const campaignId: string = campaign.id;
  // A retry's answer has no token, so another seat is made.
  const tokenFor = async (role: string, characterIds: string[]): Promise<string> =>
    (await must("createAccessToken", { campaignId, role, label: role, characterIds }, "token"))
      .token ?? tokenFor(role, characterIds);

  const gm = await tokenFor("GM", []);
  const players = new Map<string, string>();
  const sheet = { campaignId, ...HATTER, trapmakingBonus: 10, startingGold: coins(STARTING_CP) };
  while (players.size < PARTY_SIZE) {
    const { character } = await must("createCharacter", sheet, "character { id }");
    players.set(character.id, await tokenFor("PLAYER", [character.id]));
  }
  const party = [...players.keys()] as [string, ...string[]];
  const listeners = [new Listener("GM", gm, campaignId, event.cursor)];
  if (playerListens)
    listeners.push(new Listener("player", String(players.get(party[0])), campaignId, event.cursor));
  return {
    name,
    campaignId,
    party,
    gm,
    /** Each character's player's token. */
    players,
    model: newModel(campaignId, party, STARTING_CP),
    receipts,
    listeners,
  };
}
