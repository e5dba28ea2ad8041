import { Refusal } from "../campaign/errors.js";
import { accessTokenById, campaignById, spellById } from "../campaign/reads/campaigns.js";
import { characterById } from "../campaign/reads/characters.js";
import { eventById } from "../campaign/reads/events.js";
import { itemById } from "../campaign/reads/items.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import { logOfEvent, projectById } from "../campaign/reads/projects.js";
import { recipeById } from "../campaign/reads/recipes.js";
import { trapById, trapGroupById } from "../campaign/reads/traps.js";
import type { Session } from "../campaign/session.js";
import type { Written } from "../campaign/write/command.js";
import type { Problem } from "../rules/problems.js";
import type { Context } from "./context.js";

/** Every payload's value. A write returns ids, and each is read only if its field is selected. */
// prettier-ignore
export class Answer {
  constructor(
    private readonly context: Context,
    private readonly ids: Partial<Written>,
    readonly problems: Problem[],
  ) {}

  get event(): unknown       { return this.context.loadIfAny(eventById, this.ids.eventId); }
  get log(): unknown         { return this.context.loadIfAny(logOfEvent, this.ids.eventId); }
  get campaign(): unknown    { return this.context.loadIfAny(campaignById, this.ids.campaignId); }
  get id(): unknown          { return this.ids.accessTokenId; }
  get accessToken(): unknown { return this.context.loadIfAny(accessTokenById, this.ids.accessTokenId); }
  get character(): unknown   { return this.context.loadIfAny(characterById, this.ids.characterId); }
  get characters(): unknown  { return this.context.loadAll(characterById, this.ids.characterIds); }
  get purse(): unknown       { return this.context.loadIfAny(purseByOwnerId, this.ids.ownerId); }
  get purses(): unknown      { return this.context.loadAll(purseByOwnerId, this.ids.ownerIds); }
  get project(): unknown     { return this.context.loadIfAny(projectById, this.ids.projectId); }
  get item(): unknown        { return this.context.loadIfAny(itemById, this.ids.itemId); }
  get recipe(): unknown      { return this.context.loadIfAny(recipeById, this.ids.recipeId); }
  get spell(): unknown       { return this.context.loadIfAny(spellById, this.ids.spellId); }
  get trap(): unknown        { return this.context.loadIfAny(trapById, this.ids.trapId); }
  get group(): unknown       { return this.context.loadIfAny(trapGroupById, this.ids.groupId); }
}

/** Runs a command. A refusal has rolled back by the time it gets here, and becomes `problems`. */
export async function answer<Input>(
  context: Context,
  command: (session: Session, input: Input) => Promise<object>,
  input: Input,
): Promise<Answer> {
  try {
    const result: Partial<Written> = await command(context.session, input);
    context.refresh();
    for (const purse of result.pursesAfter ?? [])
      context.prime(purseByOwnerId, purse.ownerId, purse);
    return Object.assign(new Answer(context, result, []), result);
  } catch (error) {
    if (error instanceof Refusal) return new Answer(context, {}, error.problems);
    throw error;
  }
}
