// The fields that the campaign's clock adds to other types.
import { Int } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import type { Project } from "../../campaign/projects/project.js";
import { finishingDaysOfCampaign, plansOfCampaign } from "../../campaign/time/reads.js";
import type { DowntimeReport } from "../../rules/time/reports.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { ProjectType } from "../../schema/projects/project.js";
import { DowntimeReportType } from "../../schema/time/time.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";
import { ABOUT_DATE, dateOf } from "./dates.js";

@Resolver(() => CharacterType)
export class PlanResolver extends FieldsOf<Character> {
  @FieldResolver(() => [ProjectType], "The open projects that its free days go to, in order.")
  async plan(@Root() character: Character, @Ctx() context: Context): Promise<Project[]> {
    if (character.archived) return [];
    return (await context.loadRequired(plansOfCampaign, character.campaignId)).planOf(character);
  }
}

@Resolver(() => ProjectType)
export class ProjectTimeResolver extends FieldsOf<Project> {
  @FieldResolver(() => [CharacterType], "Who shares its days with the crafter.")
  assistants = this.loadAll(characterById, "assistantIds");

  @OptionalResolver(
    () => Int,
    "The day that it ends if everyone follows their plan from now on, going by what the caller may see. Null if it doesn't within ten years, or is not in progress.",
    { cost: 20 },
  )
  finishesOn = finishingDay;

  @OptionalResolver(() => String, `\`finishesOn\` ${ABOUT_DATE}`, { cost: 20 })
  finishDate = dateOf(async (project: Project, context) => [
    project.id,
    await finishingDay(project, context),
  ]);
}

async function finishingDay(project: Project, context: Context): Promise<number | null> {
  if (project.status !== "IN_PROGRESS") return null;
  const { byProject } = await context.loadRequired(finishingDaysOfCampaign, project.campaignId);
  return byProject.get(project.id) ?? null;
}

@Resolver(() => DowntimeReportType)
export class DowntimeReportResolver extends FieldsOf<DowntimeReport> {
  @FieldResolver(
    () => CharacterType,
    "The character as it now stands. A dry run leaves it unchanged.",
  )
  character = this.loadRequired(characterById, "characterId");
}
