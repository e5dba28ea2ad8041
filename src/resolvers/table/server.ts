import { type ServerStatus, serverStatus } from "../../campaign/table/server-status.js";
import { ServerType } from "../../schema/table/server.js";
import type { Context } from "../context.js";
import { Ctx, FieldsOf, Query, Resolver } from "../decorators.js";

@Resolver(() => ServerType)
export class ServerResolver extends FieldsOf<ServerStatus> {
  @Query(() => ServerType, "The server's addresses and backups. Takes any token.", { cost: 1_000 })
  server(@Ctx() { session }: Context): Promise<ServerStatus> {
    return serverStatus(session);
  }
}
