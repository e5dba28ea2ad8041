// No accepted mutation may leave a state that fails `verify` or an archive's round trip. The walk
// goes on until each mutation of the schema has been accepted with each of its optional fields.
import { isRequiredInputField } from "graphql";
import { expect, it, onTestFinished } from "vitest";
import { identify } from "../../src/engine/access/identify.js";
import type { Session } from "../../src/engine/session.js";
import { comparable, exportText, importFrom, openSession } from "../interchange/archive/support.js";
import { Dice } from "../soak/dice.js";
import { anyInput, inputOf, MUTATIONS, redrawn } from "../support/any-input.js";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { busyTable, lookAt, send } from "../support/walk.js";
import type { World } from "../support/world.js";

const on = useServer();

/** `WALK_SEED=7` takes another walk. */
const SEED = process.env.WALK_SEED ?? "1";
const STEPS_IN_A_CAMPAIGN = 250;
const [MIN_CAMPAIGNS, MAX_CAMPAIGNS] = [3, 12];
const TRIES_IN_A_STEP = 8;

/** They end a campaign, or change nothing that is in one's archive. */
const LEFT_OUT = /^deleteCampaign$|^settleRequest$|Webhook|[sS]ignIn/;
/** These change nothing but the notes of an event, or only refuse. They are drawn, but not waited for. */
const NOTES = ["memo", "gameDate", "idempotencyKey", "fingerprint", "expectedVersion"];

const WALKED = Object.keys(MUTATIONS).filter((name) => !LEFT_OUT.test(name));

/** After a refusal it draws again the field that was at fault. Returns the input that was accepted. */
async function step(session: Session, world: World, name: string, wanted: string[]) {
  const type = inputOf(name);
  let input = anyInput(name, world, wanted);
  for (let tries = 0; tries < TRIES_IN_A_STEP; tries++) {
    const problems = await send(session, name, input);
    if (!problems) return undefined;
    if (problems.length === 0) return input;
    const [field = ""] = world.dice.pick(problems)?.path ?? [];
    const isAtFault = field in type.getFields() && !world.dice.oneIn(4);
    input = isAtFault ? redrawn(name, input, field, world, wanted) : anyInput(name, world, wanted);
  }
  return undefined;
}

it(
  "leaves a sound campaign that its archive restores, whatever is accepted",
  { timeout: 600_000 },
  async () => {
    const dice = new Dice(SEED);
    const admin = await openSession(on.server.location);
    onTestFinished(() => admin.db.close());
    const untried = new Set(
      WALKED.flatMap((name) => [
        name,
        ...Object.values(inputOf(name).getFields())
          .filter((field) => !isRequiredInputField(field) && !NOTES.includes(field.name))
          .map((field) => `${name}.${field.name}`),
      ]),
    );

    for (
      let round = 0;
      round < MAX_CAMPAIGNS && (round < MIN_CAMPAIGNS || untried.size > 0);
      round++
    ) {
      const { campaignId, characterId, playerOf } = await busyTable(on.admin);
      const player = {
        ...admin,
        caller: await identify(admin, (await playerOf(characterId)).token),
      };
      let world = await lookAt(admin, campaignId, { dice });

      for (let count = 0; count < STEPS_IN_A_CAMPAIGN; count++) {
        const goal = dice.oneIn(2) ? dice.pick([...untried]) : undefined;
        const [name = "", ...wanted] = (goal ?? dice.pick(WALKED))?.split(".") ?? [];
        const input = await step(dice.oneIn(5) ? player : admin, world, name, wanted);
        if (!input) continue;
        untried.delete(name);
        for (const [field, value] of Object.entries(input))
          if (value !== null) untried.delete(`${name}.${field}`);
        if (/archiveCampaign|undoEvent|applyChanges/.test(name)) {
          await send(admin, "archiveCampaign", { campaignId, archived: false });
        }
        world = await lookAt(admin, campaignId, world);
      }

      await expectSound(on.server.location, campaignId);
      const archive = await exportText(admin, campaignId);
      const copy = await exportText(admin, await importFrom(admin, archive));
      expect(comparable(copy)).toEqual(comparable(archive));
    }
    expect([...untried], "never accepted, so give each a likely value in likely.ts").toEqual([]);
  },
);
