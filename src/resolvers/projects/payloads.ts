import { characterById } from "../../campaign/characters/reads.js";
import { logOfEvent, projectById } from "../../campaign/projects/reads.js";
import { CharacterType } from "../../schema/characters/character.js";
import { DowntimeLogType, ProjectType } from "../../schema/projects/project.js";
import { FieldResolver, OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("ProjectPayload", "A project after a change.")
export class ProjectPayload extends EventPayload<{ projectId: string }> {
  @OptionalResolver(() => ProjectType, about("project"))
  project = this.load(projectById, "projectId");

  @OptionalResolver(
    () => DowntimeLogType,
    "After `logDowntime`: the days spent, and how many were overtime.",
  )
  log = this.load(logOfEvent, "eventId");
}

@PayloadType("GrantDowntimePayload", "Characters after days were banked.")
export class GrantDowntimePayload extends EventPayload<{ characterIds: string[] }> {
  @FieldResolver(() => [CharacterType], "Those who got the days.")
  characters = this.loadAll(characterById, "characterIds");
}
