// The campaign's day, recomputed from its effects, against the day that each event and entry bears.
import type { Queries } from "../../db/database.js";
import type { CAMPAIGN } from "../../engine/campaign.js";
import type { PatchOf } from "../../engine/entity.js";
import type { Replay, ReplayedEvent, Report, ReportOn } from "../../engine/verify/findings.js";

export class ClockReplay implements Replay {
  private day = 0;

  replay({ sequence, day, entries, effects }: ReplayedEvent, report: Report): void {
    for (const { subject, after } of effects) {
      if (subject === "campaign")
        this.day = (after as PatchOf<typeof CAMPAIGN> | null)?.day ?? this.day;
    }
    // An event that is older than the clock has no day.
    if ((day ?? 0) !== this.day)
      report(`it is dated day ${String(day)}, but the history gives ${this.day}`);
    if (entries.some((entry) => entry.day !== day)) report("its entries are of another day");
    if (entries.some((entry) => entry.sequence !== sequence))
      report("its entries bear the number of another event");
  }

  async compare(tx: Queries, campaignId: string, on: ReportOn): Promise<void> {
    const { day } = await tx.campaign.findUniqueOrThrow({
      where: { id: campaignId },
      select: { day: true },
    });
    if (day !== this.day)
      on("campaign", campaignId)(`it is on day ${day}, but the history gives ${this.day}`);
  }
}
