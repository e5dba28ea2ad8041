import type { BackupFolder } from "../../db/backups/folder.js";
import { authorize } from "../../engine/access/policy.js";
import type { Session } from "../../engine/session.js";

export interface ServerStatus {
  networkUrls: string[];
  backups: BackupStatus | null;
}

export interface BackupStatus {
  folder: string;
  lastMadeAt: Date | null;
  failedAt: Date | null;
  failure: string | null;
}

export async function serverStatus({ db, caller, networkUrls }: Session): Promise<ServerStatus> {
  const { role } = authorize(caller, "OBSERVER", "read about the server");
  return {
    networkUrls: networkUrls?.() ?? [],
    backups: role === "ADMIN" && db.backups ? await backupStatus(db.backups) : null,
  };
}

async function backupStatus(backups: BackupFolder): Promise<BackupStatus> {
  const [newest] = await backups.list();
  return {
    folder: backups.path,
    lastMadeAt: newest?.madeAt ?? null,
    failedAt: backups.failure?.failedAt ?? null,
    failure: backups.failure?.message ?? null,
  };
}
