// The fields that the campaign's clock adds to other types.
import { Int } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import type { Project } from "../../campaign/projects/project.js";
import { forecastOfCampaign, plansOfCampaign } from "../../campaign/time/reads.js";
import type { Campaign } from "../../engine/campaign.js";
import { type CalendarDate, dateOn, dateTextOn, type Month } from "../../rules/time/calendar.js";
import type { DowntimeReport } from "../../rules/time/reports.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { ProjectType } from "../../schema/projects/project.js";
import { CampaignType } from "../../schema/table/campaign.js";
import { CalendarDateType, DowntimeReportType, MonthType } from "../../schema/time/time.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";

@Resolver(() => CampaignType)
export class CalendarResolver extends FieldsOf<Campaign> {
  @OptionalResolver(() => String, "Today by the table's calendar, if it has one.")
  date(@Root() { calendar, day }: Campaign): string | null {
    return dateTextOn(calendar, day);
  }

  @OptionalResolver(() => CalendarDateType, "The same, in numbers.")
  today(@Root() { calendar, day }: Campaign): CalendarDate | null {
    return dateOn(calendar, day);
  }

  @FieldResolver(() => [MonthType], "The months of its calendar. Empty without one.")
  months(@Root() { calendar }: Campaign): Month[] {
    return calendar.months;
  }
}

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
  async finishesOn(@Root() project: Project, @Ctx() context: Context): Promise<number | null> {
    if (project.status !== "IN_PROGRESS") return null;
    const { finishingDays } = await context.loadRequired(forecastOfCampaign, project.campaignId);
    return finishingDays.get(project.id) ?? null;
  }
}

@Resolver(() => DowntimeReportType)
export class DowntimeReportResolver extends FieldsOf<DowntimeReport> {
  @FieldResolver(
    () => CharacterType,
    "The character as it now stands. A dry run leaves it unchanged.",
  )
  character = this.loadRequired(characterById, "characterId");
}
