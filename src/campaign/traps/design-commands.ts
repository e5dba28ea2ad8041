import { z } from "zod";
import type * as rows from "../../db/models.js";
import { trapFingerprint } from "../../documents/fingerprints.js";
import { stored } from "../../documents/stored.js";
import { authorize, mustActFor } from "../../engine/access/policy.js";
import type { PatchOf } from "../../engine/entity.js";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import type { QuoteResult } from "../../rules/quotes.js";
import type { TrapDesignInput } from "../../rules/traps/design.js";
import { quoteTrapGroup } from "../../rules/traps/group.js";
import { quoteTrap, type TrapQuote } from "../../rules/traps/quote.js";
import { MAX_NAME_LENGTH, nameText, optionalNote } from "../../rules/validation.js";
import type {
  ArchiveTrapInput,
  CreateTrapGroupInput,
  CreateTrapInput,
  PlacementInput,
  UpdateTrapInput,
} from "../../schema/traps/trap.js";
import { verdictOnSave } from "../approvals/approval.js";
import { findAuthor } from "../characters/find.js";
import { TRAP_GROUP } from "./trap-group.js";
import { TRAP } from "./trap.js";

interface Placement {
  location: string | null;
  designerId: string | null;
  status: rows.TrapStatus;
}

const locationSchema = z.object({ location: optionalNote(MAX_NAME_LENGTH) });

export const createTrap = command({
  name: "createTrap",
  role: "PLAYER",
  campaign: "campaignId",
  async apply(write, input: CreateTrapInput) {
    const placement = await checkPlacement(write, input);
    const quote = savable(write, quoteTrap(input.design, write.campaign.houseRules));
    const trapId = await addTrap(write, quote, placement);
    write.record("TRAP_CREATED", created(quote.design.name, placement));
    return { trapId };
  },
});

export const createTrapGroup = command({
  name: "createTrapGroup",
  role: "PLAYER",
  campaign: "campaignId",
  async apply(write, input: CreateTrapGroupInput) {
    const placement = await checkPlacement(write, input);
    const { parts } = savable(
      write,
      quoteTrapGroup(input.parts, input.link, write.campaign.houseRules),
    );
    const name = write.valid(nameText(), input.name, ["name"]);
    const groupId = await create(write, TRAP_GROUP, { name, link: input.link });
    for (const [part, quote] of parts.entries())
      await addTrap(write, quote, { ...placement, groupId, part });
    write.record("TRAP_CREATED", created(name, placement));
    return { groupId };
  },
});

export const updateTrap = command({
  name: "updateTrap",
  role: "PLAYER",
  campaign: "trapId",
  async apply(write, input: UpdateTrapInput) {
    const trap = await findOwnTrap(write, input.trapId);
    requireVersion(write, trap, input);
    const patch = {
      ...(input.design && redesign(write, trap, input.design)),
      ...write.valid(locationSchema, input.location === undefined ? trap : input),
    };
    await change(write, TRAP, trap.id, patch);
    write.record("TRAP_UPDATED", `${patch.name ?? trap.name} was edited.`);
    return { trapId: trap.id };
  },
});

export const archiveTrap = command({
  name: "archiveTrap",
  role: "PLAYER",
  campaign: "trapId",
  async apply(write, { trapId, archived }: ArchiveTrapInput) {
    const trap = await findOwnTrap(write, trapId);
    write.require(trap.status !== "UNDER_CONSTRUCTION", "trap.underConstruction", trap, ["trapId"]);
    await change(write, TRAP, trap.id, { archived });
    const summary = `${trap.name} was ${archived ? "archived" : "brought back"}.`;
    write.record("TRAP_UPDATED", summary);
    return { trapId };
  },
});

/** A rating below 1 stops nobody from saving a design, and is the GM's call when work starts. */
function savable<Quote>(write: Write, { quote, problems }: QuoteResult<Quote>): Quote {
  const isLegal = problems.every(({ code }) => code === "CHALLENGE_TOO_LOW");
  return quote && isLegal ? quote : write.refuse(...problems);
}

async function checkPlacement(write: Write, input: PlacementInput): Promise<Placement> {
  if (input.armed) authorize(write.caller, "GM", "place trap");
  return {
    designerId: await findAuthor(write, input.designerId, ["designerId"]),
    ...write.valid(locationSchema, input),
    status: input.armed ? "ARMED" : "DESIGNED",
  };
}

async function addTrap(
  write: Write,
  quote: TrapQuote,
  placement: Placement & { groupId?: string; part?: number },
): Promise<string> {
  const columns = {
    ...placement,
    ...verdictOnSave(write.caller),
    name: quote.design.name,
    quote: stored.trapQuote.pack(quote),
  };
  const undone = placement.status === "ARMED" ? ({ status: "DESIGNED" } as const) : undefined;
  const id = await create(write, TRAP, columns, undone);
  write.stopIfRefused();
  return id;
}

function created(name: string, { status }: Placement): string {
  return `${name} was ${status === "ARMED" ? "placed ready-made" : "designed"}.`;
}

function redesign(write: Write, trap: rows.Trap, design: TrapDesignInput): PatchOf<typeof TRAP> {
  const quote = savable(write, quoteTrap(design, write.campaign.houseRules));
  if (trapFingerprint(quote.design) === trapFingerprint(stored.trapQuote.unpack(trap.quote).design))
    return trap.verdict === "USED" ? verdictOnSave(write.caller) : {};
  write.require(trap.status === "DESIGNED", "trap.designFixed", trap, ["design"]);
  return {
    name: quote.design.name,
    quote: stored.trapQuote.pack(quote),
    ...verdictOnSave(write.caller),
  };
}

async function findOwnTrap(write: Write, id: string): Promise<rows.Trap> {
  const trap = await find(write, TRAP, id, ["trapId"]);
  mustActFor(write.caller, trap.designerId, "change the traps that their own characters designed");
  return trap;
}
