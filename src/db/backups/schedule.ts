import type { BackupFolder } from "./folder.js";

const HOUR_MS = 60 * 60_000;

/** A laptop sleeps and is restarted, so the backups' own dates say when the next is due. */
const CHECK_INTERVAL_MS = 5 * 60_000;

/** Makes a backup every hour in which the database changed. Call the result once it is closed. */
export function scheduleBackups(
  backups: BackupFolder,
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  const timer = setInterval(() => {
    backups.addIfChanged("hourly", HOUR_MS).catch(onFailure);
  }, CHECK_INTERVAL_MS);
  return () => {
    clearInterval(timer);
    return backups.addIfChanged("on-stop").catch(onFailure);
  };
}
