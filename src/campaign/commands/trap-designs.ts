import { z } from "zod";
import type * as rows from "../../db/models.js";
import type { QuoteResult } from "../../rules/quotes.js";
import type { TrapDesignInput } from "../../rules/traps/design.js";
import { quoteTrapGroup } from "../../rules/traps/group.js";
import { quoteTrap, type TrapQuote } from "../../rules/traps/quote.js";
import { MAX_NAME_LENGTH, nameText, optionalNote } from "../../rules/validation.js";
import { inWords } from "../../rules/wording.js";
import { authorize, mustActFor } from "../access/policy.js";
import { verdictOnSave } from "../approval.js";
import { trapFingerprint } from "../documents/fingerprints.js";
import { stored } from "../documents/stored.js";
import { command, type EventInput } from "../write/command.js";
import { change, type Patch, recordChange, touch } from "../write/effects.js";
import { findAuthor, findCampaign, findTrap } from "../write/find.js";
import { requireRoom } from "../write/room.js";
import type { Write } from "../write/write.js";

export interface PlacementInput extends EventInput {
  campaignId: string;
  location?: string | null;
  designerId?: string | null;
  armed?: boolean;
}

interface Placement {
  location: string | null;
  designerId: string | null;
  status: rows.TrapStatus;
}

const locationSchema = z.object({ location: optionalNote(MAX_NAME_LENGTH) });

export interface CreateTrapInput extends PlacementInput {
  design: TrapDesignInput;
}

export const createTrap = command<CreateTrapInput>(
  "createTrap",
  "campaignId",
  async (write, input) => {
    const placement = await checkPlacement(write, input);
    const quote = savable(write, quoteTrap(input.design, write.campaign.houseRules));
    const trapId = await addTrap(write, quote, placement);
    return {
      kind: "TRAP_CREATED",
      summary: created(quote.design.name, placement),
      result: { trapId },
    };
  },
);

export interface CreateTrapGroupInput extends PlacementInput {
  name: string;
  link: rows.TrapLink;
  parts: TrapDesignInput[];
}

export const createTrapGroup = command<CreateTrapGroupInput>(
  "createTrapGroup",
  "campaignId",
  async (write, input) => {
    const placement = await checkPlacement(write, input);
    const { parts } = savable(
      write,
      quoteTrapGroup(input.parts, input.link, write.campaign.houseRules),
    );
    const name = write.valid(nameText(), input.name, ["name"]);
    const group = await write.tx.trapGroup.create({
      data: { ...write.newRow(), name, link: input.link },
    });
    for (const [part, quote] of parts.entries())
      await addTrap(write, quote, { ...placement, groupId: group.id, part });
    return {
      kind: "TRAP_CREATED",
      summary: created(name, placement),
      result: { groupId: group.id },
    };
  },
);

export interface UpdateTrapInput extends EventInput {
  trapId: string;
  design?: TrapDesignInput | null;
  location?: string | null;
}

export const updateTrap = command<UpdateTrapInput>("updateTrap", "trapId", async (write, input) => {
  const trap = await findOwnTrap(write, input.trapId);
  const patch = {
    ...(input.design && redesign(write, trap, input.design)),
    ...write.valid(locationSchema, input.location === undefined ? trap : input),
  };
  await change(write, "trap", trap, patch);
  return {
    kind: "TRAP_UPDATED",
    summary: `${patch.name ?? trap.name} was edited.`,
    result: { trapId: trap.id },
  };
});

export interface ArchiveTrapInput extends EventInput {
  trapId: string;
  archived: boolean;
}

export const archiveTrap = command<ArchiveTrapInput>(
  "archiveTrap",
  "trapId",
  async (write, { trapId, archived }) => {
    const trap = await findOwnTrap(write, trapId);
    const message = `${trap.name} is under construction. Finish or cancel its project first.`;
    write.require(trap.status !== "UNDER_CONSTRUCTION", "WRONG_STATE", message, ["trapId"]);
    await change(write, "trap", trap, { archived });
    if (!archived) await requireRoom(write, "trap");
    const summary = `${trap.name} was ${archived ? "archived" : "brought back"}.`;
    return { kind: "TRAP_UPDATED", summary, result: { trapId } };
  },
);

/** A rating below 1 stops nobody from saving a design, and is the GM's call when work starts. */
function savable<Quote>(write: Write, { quote, problems }: QuoteResult<Quote>): Quote {
  const isLegal = problems.every(({ code }) => code === "CHALLENGE_TOO_LOW");
  return quote && isLegal ? quote : write.refuse(...problems);
}

async function checkPlacement(write: Write, input: PlacementInput): Promise<Placement> {
  if (input.armed) authorize(write.caller, "placeTrap");
  findCampaign(write, input.campaignId);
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
  const row = write.newRow();
  await write.tx.trap.create({
    data: {
      ...row,
      ...placement,
      ...verdictOnSave(write.caller),
      name: quote.design.name,
      quote: stored.trapQuote.pack(quote),
    },
  });
  await requireRoom(write, "trap");
  write.stopIfRefused();
  if (placement.status === "ARMED")
    recordChange(write, "trap", row.id, { status: "DESIGNED" }, { status: "ARMED" });
  touch(write, "trap", row.id);
  return row.id;
}

function created(name: string, { status }: Placement): string {
  return `${name} was ${status === "ARMED" ? "placed ready-made" : "designed"}.`;
}

function redesign(write: Write, trap: rows.Trap, design: TrapDesignInput): Patch<"trap"> {
  const quote = savable(write, quoteTrap(design, write.campaign.houseRules));
  if (trapFingerprint(quote.design) === trapFingerprint(stored.trapQuote.unpack(trap.quote).design))
    return {};
  const message = `${trap.name} is ${inWords(trap.status)}, and a design can be edited only until work starts.`;
  write.require(trap.status === "DESIGNED", "WRONG_STATE", message, ["design"]);
  return {
    name: quote.design.name,
    quote: stored.trapQuote.pack(quote),
    ...verdictOnSave(write.caller),
  };
}

async function findOwnTrap(write: Write, id: string): Promise<rows.Trap> {
  const trap = await findTrap(write, id);
  mustActFor(write.caller, trap.designerId, "change the traps that their own characters designed");
  return trap;
}
