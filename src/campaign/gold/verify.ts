// Purses and banked days, recomputed from the entries and the effects.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { pagesOf } from "../../engine/reads/walk.js";
import {
  inCopper,
  NOT_IN_CAMPAIGN,
  type Replay,
  type ReplayedEntry,
  type ReplayedEvent,
  type Report,
  type ReportOn,
  totalOfEntries,
} from "../../engine/verify/findings.js";
import { counted } from "../../rules/wording.js";

interface Tally {
  totalCp: bigint;
  entryCount: number;
  /** As the last entry states them, so that one wrong entry is not blamed on all that follow. */
  balanceAfterCp: bigint;
  position: number;
}

const EMPTY: Readonly<Tally> = { totalCp: 0n, entryCount: 0, balanceAfterCp: 0n, position: 0 };

export class LedgerReplay implements Replay {
  private readonly purses = new Map<string, Tally>();
  private readonly bankedDays = new Map<string, number>();

  replay({ entries, effects }: ReplayedEvent, report: Report): void {
    const net = totalOfEntries(entries);
    if (net !== 0n) report(`its entries sum to ${inCopper(net)}, not to zero`);
    for (const entry of entries) this.post(entry, report);
    for (const { subjectId: characterId, days } of effects) {
      if (days === 0) continue;
      const banked = (this.bankedDays.get(characterId) ?? 0) + days;
      if (days < 0 && banked < 0) report(`it spends days that ${characterId} had not banked`);
      this.bankedDays.set(characterId, banked);
    }
  }

  private post(entry: ReplayedEntry, report: Report): void {
    const { ownerId, amountCp, position, balanceAfterCp } = entry;
    if (ownerId === null) {
      if (position === null && balanceAfterCp === null) return;
      report("its entry for the outside world has a position or a balance");
      return;
    }
    const last = this.purses.get(ownerId) ?? EMPTY;
    const now = {
      totalCp: last.totalCp + amountCp,
      entryCount: last.entryCount + 1,
      balanceAfterCp: balanceAfterCp ?? last.balanceAfterCp + amountCp,
      position: position ?? last.position + 1,
    };
    if (position !== now.entryCount && position !== last.position + 1) {
      report(`its entry for ${ownerId} has position ${String(position)}, not ${now.entryCount}`);
    }
    if (balanceAfterCp !== now.totalCp && balanceAfterCp !== last.balanceAfterCp + amountCp) {
      report(
        `its entry for ${ownerId} has a running balance of ${inCopper(balanceAfterCp)}, but the entries give ${inCopper(now.totalCp)}`,
      );
    }
    this.purses.set(ownerId, now);
  }

  async compare(tx: Queries, campaignId: string, on: ReportOn): Promise<void> {
    const treasury = await tx.purse.findUnique({ where: { ownerId: campaignId } });
    this.comparePurse(campaignId, treasury, on("purse", campaignId));
    const characters = pagesOf({ campaignId }, (page) =>
      tx.character.findMany({
        ...page,
        select: { id: true, sequence: true, downtimeDays: true, purse: true },
      }),
    );
    for await (const page of characters) {
      for (const { id, downtimeDays, purse } of page) {
        this.comparePurse(id, purse, on("purse", id));
        const banked = this.bankedDays.get(id) ?? 0;
        this.bankedDays.delete(id);
        if (downtimeDays === banked) continue;
        const report = on("character", id);
        report(`it has ${counted(downtimeDays, "banked day")}, but the history gives ${banked}`);
      }
    }
    const shops = pagesOf({ campaignId }, (page) =>
      tx.shop.findMany({ ...page, select: { id: true, sequence: true, purse: true } }),
    );
    for await (const page of shops) {
      for (const { id, purse } of page) this.comparePurse(id, purse, on("purse", id));
    }
    for (const id of this.purses.keys()) on("purse", id)(NOT_IN_CAMPAIGN);
    for (const id of this.bankedDays.keys()) on("character", id)(NOT_IN_CAMPAIGN);
  }

  private comparePurse(ownerId: string, purse: rows.Purse | null, report: Report): void {
    const { totalCp, entryCount } = this.purses.get(ownerId) ?? EMPTY;
    this.purses.delete(ownerId);
    if (!purse) {
      report("it is missing");
      return;
    }
    if (purse.balanceCp !== totalCp) {
      report(`it holds ${inCopper(purse.balanceCp)}, but its entries sum to ${inCopper(totalCp)}`);
    }
    if (purse.entryCount !== entryCount) {
      report(`its count of entries is ${purse.entryCount}, but the history has ${entryCount}`);
    }
  }
}
