import { existsSync, statSync } from "node:fs";
import { mkdir, readdir, rm, statfs } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Mutex } from "async-mutex";
import { toSetupError } from "../errors.js";
import { logsOf } from "../sqlite/files.js";
import { moveDurably, withCheckedCopy } from "./copy.js";
import { type Backup, type BackupReason, REASONS, surplusOf } from "./retention.js";

/** What a backup must leave free, beyond room for the database to double. */
const RESERVE_BYTES = 100 * 1024 * 1024;

/** Longer than any copy takes, so that a partial file this old was left by a crash. */
const ABANDONED_AFTER_MS = 10 * 60_000;

// As in 2030-01-31T19-30-00.000Z-hourly.db. Windows allows no colon in a name.
const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-([a-z-]+)\.db$/;

export interface BackupFailure {
  failedAt: Date;
  message: string;
}

/** The folder `backups` beside a SQLite database. Files that it didn't name are left alone. */
export class BackupFolder {
  readonly path: string;
  /** Null unless this process's last attempt failed. */
  failure: BackupFailure | null = null;
  private readonly turns = new Mutex();

  constructor(private readonly databaseFile: string) {
    this.path = join(dirname(databaseFile), "backups");
  }

  /** Newest first. */
  async list(): Promise<Backup[]> {
    return (await this.names()).flatMap((name) => {
      const [, hour, minute, second, word] = NAME.exec(name) ?? [];
      const reason = REASONS.find((each) => each === word);
      const madeAt = new Date([hour, minute, second].join(":"));
      return reason ? { file: join(this.path, name), madeAt, reason } : [];
    });
  }

  /** Makes a backup and checks it, and only then drops the older ones that it makes needless. */
  add(reason: BackupReason): Promise<Backup> {
    return this.turns.runExclusive(async () => {
      try {
        const backup = await this.copy(reason);
        // If the clock has been put back, the new one may not be the newest by name.
        const surplus = surplusOf(await this.list()).filter(({ file }) => file !== backup.file);
        for (const file of surplus.flatMap(({ file }) => [file, ...logsOf(file)])) {
          await rm(file, { force: true });
        }
        this.failure = null;
        return backup;
      } catch (cause) {
        const error = toSetupError(`Can't back up the database to ${this.path}`, cause);
        this.failure = { failedAt: new Date(), message: error.message };
        throw error;
      }
    });
  }

  /** `add`, if the database has changed since the last backup and that is `minAgeMs` old. */
  async addIfChanged(reason: BackupReason, minAgeMs = 0): Promise<void> {
    await this.turns.waitForUnlock();
    const now = Date.now();
    const times = (await this.list()).map(({ madeAt }) => madeAt.getTime());
    const lastMs = times.find((time) => time <= now) ?? 0;
    const hasChanged = this.databaseParts().some(({ mtimeMs }) => mtimeMs >= lastMs);
    if (hasChanged && now - lastMs >= minAgeMs) await this.add(reason);
  }

  /** Gives the file for a backup that is made now. */
  async place(reason: BackupReason): Promise<Backup> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    const madeAt = new Date();
    const name = `${madeAt.toISOString().replaceAll(":", "-")}-${reason}.db`;
    return { file: join(this.path, name), madeAt, reason };
  }

  private async copy(reason: BackupReason): Promise<Backup> {
    const backup = await this.place(reason);
    await this.dropAbandoned();
    const bytes = this.databaseParts().reduce((sum, { size }) => sum + size, 0);
    const { bavail, bsize } = await statfs(this.path);
    if (bavail * bsize < 2 * bytes + RESERVE_BYTES) throw new Error("the disk is nearly full");
    await withCheckedCopy(this.databaseFile, backup.file, (copy) => moveDurably(copy, backup.file));
    return backup;
  }

  private async dropAbandoned(): Promise<void> {
    const partials = (await this.names()).filter((name) => /\.partial(-journal)?$/.test(name));
    for (const file of partials.map((name) => join(this.path, name))) {
      const changedAtMs = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (Date.now() - changedAtMs > ABANDONED_AFTER_MS) await rm(file, { force: true });
    }
  }

  private async names(): Promise<string[]> {
    const isFolder = existsSync(this.path) && statSync(this.path).isDirectory();
    return isFolder ? (await readdir(this.path)).sort().reverse() : [];
  }

  /** The file and its log. Merely opening the database makes an empty log. */
  private databaseParts(): { size: number; mtimeMs: number }[] {
    const [log] = logsOf(this.databaseFile);
    return [this.databaseFile, log]
      .flatMap((file) => statSync(file, { throwIfNoEntry: false }) ?? [])
      .filter(({ size }) => size > 0);
  }
}
