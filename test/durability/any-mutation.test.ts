// No accepted mutation may leave a state that fails `verify` or an archive's round trip. The walk
// goes on until each mutation of the schema has been accepted with each of its optional fields.
import { assertInputObjectType, getNamedType, isRequiredInputField } from "graphql";
import { expect, it, onTestFinished } from "vitest";
import { REGISTRY } from "../../src/campaign/features.js";
import { modelOf } from "../../src/engine/entity.js";
import { comparable, exportText, importFrom, openSession } from "../interchange/archive/support.js";
import { Dice } from "../soak/dice.js";
import { anyInput, type World } from "../support/any-input.js";
import { mutationDocument, schema, useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable } from "../support/table.js";

const on = useServer();

/** `WALK_SEED=7` takes another walk. */
const SEED = process.env.WALK_SEED ?? "1";
const STEPS_IN_A_CAMPAIGN = 700;
const MAX_CAMPAIGNS = 14;

/** They end a campaign, or change nothing that is in one's archive. */
const LEFT_OUT = /^deleteCampaign$|Webhook|[sS]ignIn|[sS]ignOut/;

const INPUTS = new Map(
  Object.values(schema.getMutationType()?.getFields() ?? {})
    .filter(({ name }) => !LEFT_OUT.test(name))
    .map(({ name, args }) => [name, assertInputObjectType(getNamedType(args[0]?.type))]),
);

it(
  "leaves a sound campaign that its archive restores, whatever is accepted",
  { timeout: 600_000 },
  async () => {
    const dice = new Dice(SEED);
    const session = await openSession(on.server.location);
    onTestFinished(() => session.db.close());
    const untried = new Set(
      [...INPUTS].flatMap(([name, type]) => [
        name,
        ...Object.values(type.getFields()).flatMap((field) =>
          isRequiredInputField(field) ? [] : `${name}.${field.name}`,
        ),
      ]),
    );

    async function idsOf(campaignId: string): Promise<World["ids"]> {
      const ids: World["ids"] = { campaign: [campaignId] };
      for (const table of [
        ...REGISTRY.entities.map((entity) => entity.table),
        "event",
        "accessToken",
      ] as const) {
        const query = {
          where: { campaignId },
          select: { id: true },
          orderBy: { sequence: "asc" },
        } as const;
        ids[table] = (await modelOf(session.db.read, table).findMany(query)).map(({ id }) => id);
      }
      ids.purse = [
        campaignId,
        campaignId,
        ...REGISTRY.owners.flatMap(({ table }) => ids[table] ?? []),
      ];
      // The first two are the walk's own seats.
      ids.accessToken = ids.accessToken?.slice(2);
      return ids;
    }

    for (let round = 0; round < MAX_CAMPAIGNS && (round < 2 || untried.size > 0); round++) {
      const table = await openTable(on.admin, { sheet: { startingGold: 50_000 } });
      const { campaignId, characterId } = table;
      const player = await table.playerOf(characterId);
      await table.gm.must("grantGold", { ownerId: campaignId, amount: 50_000 });
      let ids = await idsOf(campaignId);

      for (let step = 0; step < STEPS_IN_A_CAMPAIGN; step++) {
        const goal = dice.oneIn(2) ? dice.pick([...untried]) : undefined;
        const [name = "", ...wanted] = (goal ?? dice.pick([...INPUTS.keys()]))?.split(".") ?? [];
        const input = anyInput(assertInputObjectType(INPUTS.get(name)), { dice, ids }, wanted);
        const api = dice.oneIn(5) ? player : on.admin;
        const { data, errors = [] } = await api.raw(mutationDocument(name), { input });
        const faults = errors.filter(
          ({ extensions }) => !/FORBIDDEN|BAD_USER_INPUT/.test(extensions.code),
        );
        expect(faults, `${name} ${JSON.stringify(input)}`).toEqual([]);
        if (!data?.payload || data.payload.problems.length > 0) continue;

        for (const tried of [name, ...Object.keys(input).map((field) => `${name}.${field}`)])
          untried.delete(tried);
        if (/archiveCampaign|undoEvent|applyChanges/.test(name)) {
          const { archived } = await on.admin.get("campaign", campaignId, "archived");
          if (archived) await on.admin.must("archiveCampaign", { campaignId, archived: false });
        }
        ids = await idsOf(campaignId);
      }

      await expectSound(on.server.location, campaignId);
      const archive = await exportText(session, campaignId);
      const copy = await exportText(session, await importFrom(session, archive));
      expect(comparable(copy)).toEqual(comparable(archive));
    }
    expect([...untried], "never accepted, so give each a likely value in any-input.ts").toEqual([]);
  },
);
