// Works out each row's `secretId` from its entity's `Secrecy`, and each event's from what it touched.
// It is stored, so that hiding secrets costs a read no more than one comparison for each row.
import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { grouped, inChunks } from "../collections.js";
import { modelOf, type SecrecyFacts, selecting, type Subject } from "../entity.js";
import { pagesOf } from "../reads/walk.js";
import { Registry } from "../registry.js";
import { canonicalInsiders, GM_ONLY, type Insiders, NO_SECRET, secretIdOf } from "./insiders.js";

/** As much of an event as decides who may see it. */
export interface EventSubjects {
  audience: rows.Audience;
  entries: readonly { ownerId: string | null }[];
  effects: readonly { subject: string; subjectId: string }[];
}

interface KnownRow {
  id: string;
  secretId?: unknown;
  revealed?: unknown;
}

/** The secrets of one campaign, within one transaction. */
export class Secrets {
  private readonly rows = new Map<string, { secretId: unknown; hasOnlookers: boolean }>();
  private readonly unsaved = new Map<string, Insiders>();
  private saved?: Map<string, Insiders>;

  constructor(
    readonly tx: Queries,
    readonly registry: Registry,
    readonly campaignId: string,
  ) {}

  /** Spares `ofEvents` a read of this row. */
  remember({ secrecy }: Subject, { id, secretId, revealed }: KnownRow): void {
    this.rows.set(id, { secretId, hasOnlookers: Boolean(revealed ?? secrecy?.dealsInPublic) });
  }

  /** Spares `ofEvents` every read, for one who will ask it about a whole history. */
  async rememberAll(): Promise<void> {
    const { tx, registry, campaignId } = this;
    for (const entity of registry.entities.filter(({ secrecy }) => secrecy)) {
      const [model, select] = [modelOf(tx, entity.table), columnsToRemember(entity)];
      for await (const page of pagesOf({ campaignId }, (query) =>
        model.findMany({ ...query, select }),
      ))
        for (const row of page) this.remember(entity, row);
    }
  }

  forget(ids: readonly string[]): void {
    for (const id of ids) this.rows.delete(id);
  }

  async insidersOf(secretId: string): Promise<Insiders> {
    if (secretId === NO_SECRET) return [];
    // One that has no row is the GM's alone.
    return this.unsaved.get(secretId) ?? (await this.readSaved()).get(secretId) ?? [[]];
  }

  async ofRow({
    insiders,
    inherits = [],
  }: Pick<SecrecyFacts, "insiders" | "inherits">): Promise<string> {
    const inherited = [...new Set(inherits)].filter((id) => id !== NO_SECRET);
    if (!insiders && inherited.length <= 1) return inherited[0] ?? NO_SECRET;
    const lists = insiders ? [insiders] : [];
    for (const id of inherited) lists.push(...(await this.insidersOf(id)));
    const all = canonicalInsiders(lists);
    const id = secretIdOf(all);
    if (id !== GM_ONLY && !(await this.readSaved()).has(id)) this.unsaved.set(id, all);
    return id;
  }

  /** An event that touches anything secret is secret as a whole. */
  async ofEvents(events: readonly EventSubjects[]): Promise<string[]> {
    const touches = events.map((event) => ({ event, touched: this.touchedBy(event) }));
    await this.readRows(touches.flatMap(({ touched }) => touched));
    const secretIds = [];
    for (const { event, touched } of touches) {
      const inherits = touched.map(({ id }) => {
        const { secretId = GM_ONLY, hasOnlookers } = this.rows.get(id) ?? {};
        return hasOnlookers && event.audience === "ONLOOKERS" ? NO_SECRET : String(secretId);
      });
      secretIds.push(event.audience === "GM" ? GM_ONLY : await this.ofRow({ inherits }));
    }
    return secretIds;
  }

  /** Stores the new secrets that `ofRow` and `ofEvents` have named. */
  async save(): Promise<void> {
    const secrets = [...this.unsaved].map(([id, insiders]) => ({
      id,
      campaignId: this.campaignId,
      insiders,
    }));
    await insert(this.tx, "Secret", secrets);
    for (const { id, insiders } of secrets) this.saved?.set(id, insiders);
    this.unsaved.clear();
  }

  private touchedBy({ entries, effects }: EventSubjects): { subject: Subject; id: string }[] {
    const touched = effects.map(({ subject, subjectId }) => ({
      subject: this.registry.subjectNamed(subject),
      id: subjectId,
    }));
    for (const { ownerId: id } of entries) {
      if (id === null || id === this.campaignId) continue;
      for (const subject of this.registry.owners) touched.push({ subject, id });
    }
    return touched.filter(({ subject: { secrecy } }) => secrecy && !secrecy.leavesEventsOpen);
  }

  private async readRows(touched: readonly { subject: Subject; id: string }[]): Promise<void> {
    const isUnread = ({ id }: { id: string }): boolean => !this.rows.has(id);
    for (const [subject, own] of grouped(touched.filter(isUnread), (each) => each.subject)) {
      const [model, select] = [modelOf(this.tx, subject.table), columnsToRemember(subject)];
      for (const id of inChunks(own.filter(isUnread).map(({ id }) => id))) {
        for (const row of await model.findMany({ where: { id }, select }))
          this.remember(subject, row);
      }
    }
  }

  private async readSaved(): Promise<Map<string, Insiders>> {
    if (this.saved) return this.saved;
    const secrets = await this.tx.secret.findMany({ where: { campaignId: this.campaignId } });
    return (this.saved = new Map(secrets.map(({ id, insiders }) => [id, insiders as Insiders])));
  }
}

function columnsToRemember({ secrecy }: Subject): ReturnType<typeof selecting> {
  return selecting(["id", "sequence", "secretId", ...(secrecy?.outline ? ["revealed"] : [])]);
}
