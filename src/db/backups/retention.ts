/** Why a backup is made, and how many of the newest are kept for that reason. */
const KEPT_FOR = {
  hourly: 3,
  "on-stop": 3,
  "before-deletion": 10,
  "before-upgrade": 3,
  "before-restore": 10,
};

export type BackupReason = keyof typeof KEPT_FOR;

export const REASONS = Object.keys(KEPT_FOR) as BackupReason[];

export interface Backup {
  file: string;
  madeAt: Date;
  reason: BackupReason;
}

const DAY_MS = 24 * 60 * 60_000;
const DAYS = 7;
const WEEKS = 4;

/**
 * Of backups that are listed newest first, those to drop. Only days and weeks that have a backup
 * are counted, so a long break between sessions loses none.
 */
export function surplusOf(backups: readonly Backup[]): Backup[] {
  const newestOfEach = (periodMs: number, count: number): Backup[] => {
    const periods = backups.map(({ madeAt }) => Math.floor(madeAt.getTime() / periodMs));
    return backups.filter((_, index) => periods[index] !== periods[index - 1]).slice(0, count);
  };
  const kept = new Set([
    ...REASONS.flatMap((reason) =>
      backups.filter((backup) => backup.reason === reason).slice(0, KEPT_FOR[reason]),
    ),
    ...newestOfEach(DAY_MS, DAYS),
    ...newestOfEach(7 * DAY_MS, WEEKS),
  ]);
  return backups.filter((backup) => !kept.has(backup));
}
