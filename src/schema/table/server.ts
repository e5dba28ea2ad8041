import { GraphQLISODateTime } from "type-graphql";
import type { BackupStatus, ServerStatus } from "../../campaign/table/server-status.js";
import { Field, ObjectType, Optional } from "../decorators.js";
import { StandsFor } from "../typing.js";

@ObjectType("Backups", "The copies that the server keeps of its SQLite database.")
export class BackupsType extends StandsFor<BackupStatus> {
  @Field(() => String, "Where they are, on the server.")
  folder!: string;

  @Optional(() => GraphQLISODateTime, "When the newest was made. Null before the first.")
  lastMadeAt!: Date | null;

  @Optional(() => GraphQLISODateTime, "When the last attempt failed. Null if it didn't.")
  failedAt!: Date | null;

  @Optional(() => String, "Why the last attempt failed. Null if it didn't.")
  failure!: string | null;
}

@ObjectType("Server", "The server that answers this request.")
export class ServerType extends StandsFor<ServerStatus> {
  @Field(
    () => [String],
    "Where other devices on its network can open the app, the likeliest first. Empty if it serves its own machine alone.",
  )
  networkUrls!: string[];

  @Optional(() => BackupsType, "Null on PostgreSQL, and for all but the admin.")
  backups!: BackupStatus | null;
}
