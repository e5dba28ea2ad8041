import type { Approval } from "../campaign/approval.js";
import { trapFingerprint } from "../campaign/documents/fingerprints.js";
import type { Character } from "../campaign/entities/character.js";
import type { Project } from "../campaign/entities/project.js";
import type { TrapGroup } from "../campaign/entities/trap-group.js";
import type { Trap } from "../campaign/entities/trap.js";
import { characterById } from "../campaign/reads/characters.js";
import { projectById } from "../campaign/reads/projects.js";
import {
  dossierOfTrap,
  nextTrapActions,
  partsOfGroup,
  trapById,
  trapGroupById,
} from "../campaign/reads/traps.js";
import type { TrapDesign } from "../rules/traps/design.js";
import { combineTraps, type TrapGroupQuote } from "../rules/traps/group.js";
import type { TrapAction } from "../rules/traps/lifecycle.js";
import type { TrapQuote } from "../rules/traps/quote.js";
import { ABOUT_FINGERPRINT, ApprovalEnum } from "../schema/campaign/approval.js";
import { CharacterType } from "../schema/campaign/character.js";
import { ProjectType } from "../schema/campaign/project.js";
import { TrapActionEnum, TrapGroupType, TrapType } from "../schema/campaign/trap.js";
import { Root } from "../schema/decorators.js";
import { JsonScalar } from "../schema/scalars.js";
import { TrapDesignType } from "../schema/traps/design.js";
import { TrapGroupQuoteType } from "../schema/traps/group.js";
import { TrapQuoteType } from "../schema/traps/quote.js";
import type { Context } from "./context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  Resolver,
} from "./decorators.js";

@Resolver(() => TrapType)
export class TrapResolver extends FieldsOf<Trap> {
  @QueryById(() => TrapType, "A trap.")
  trap = loadById(trapById);

  @OptionalResolver(
    () => TrapQuoteType,
    "As it was built, or under today's rules while it is only designed. Null for an onlooker: a player to whom the trap is revealed but who did not design or build it.",
    { cost: 30 },
  )
  async quote(@Root() trap: Trap, @Ctx() context: Context): Promise<TrapQuote | null> {
    return (await context.load(dossierOfTrap, trap.id))?.quote ?? null;
  }

  @OptionalResolver(
    () => TrapDesignType,
    "The design, in the shape of its input. Null for an onlooker.",
  )
  async design(@Root() trap: Trap, @Ctx() context: Context): Promise<TrapDesign | null> {
    return (await context.load(dossierOfTrap, trap.id))?.quote.design ?? null;
  }

  @OptionalResolver(
    () => JsonScalar,
    "The design as one value, to pass back as a `TrapDesignInput`. Null for an onlooker.",
  )
  designJson(@Root() trap: Trap, @Ctx() context: Context): Promise<TrapDesign | null> {
    return this.design(trap, context);
  }

  @OptionalResolver(() => String, ABOUT_FINGERPRINT)
  async fingerprint(@Root() trap: Trap, @Ctx() context: Context): Promise<string | null> {
    const design = await this.design(trap, context);
    return design && trapFingerprint(design);
  }

  @FieldResolver(
    () => [TrapActionEnum],
    "The steps that the caller can take next. None for an onlooker.",
  )
  async nextActions(@Root() trap: Trap, @Ctx() context: Context): Promise<TrapAction[]> {
    return nextTrapActions(context.session.caller, await context.load(dossierOfTrap, trap.id));
  }

  @OptionalResolver(() => ApprovalEnum, "Whether a player may build it. Null for an onlooker.")
  async approval(@Root() trap: Trap, @Ctx() context: Context): Promise<Approval | null> {
    return (await context.load(dossierOfTrap, trap.id))?.approval ?? null;
  }

  @OptionalResolver(() => String, "The memo of the GM's review. Null for an onlooker.")
  async reviewNote(@Root() trap: Trap, @Ctx() context: Context): Promise<string | null> {
    return (await context.load(dossierOfTrap, trap.id))?.verdictNote ?? null;
  }

  @OptionalResolver(() => CharacterType, "The character whose design it is. Null for an onlooker.")
  async designer(@Root() trap: Trap, @Ctx() context: Context): Promise<Character | null> {
    return context.loadIfAny(
      characterById,
      (await context.load(dossierOfTrap, trap.id))?.designerId,
    );
  }

  @OptionalResolver(() => TrapGroupType, "The group that it is a part of. Null for an onlooker.")
  async group(@Root() trap: Trap, @Ctx() context: Context): Promise<TrapGroup | null> {
    return context.loadIfAny(trapGroupById, (await context.load(dossierOfTrap, trap.id))?.groupId);
  }

  @OptionalResolver(
    () => ProjectType,
    "The project that is building or repairing it now. Null for an onlooker.",
  )
  async project(@Root() trap: Trap, @Ctx() context: Context): Promise<Project | null> {
    return context.loadIfAny(
      projectById,
      (await context.load(dossierOfTrap, trap.id))?.openProjectId,
    );
  }
}

@Resolver(() => TrapGroupType)
export class TrapGroupResolver extends FieldsOf<TrapGroup> {
  @QueryById(() => TrapGroupType, "A group of traps.")
  trapGroup = loadById(trapGroupById);

  @FieldResolver(() => [TrapType], "Its traps, in order.")
  parts = this.load(partsOfGroup, "id");

  @FieldResolver(() => TrapGroupQuoteType, "The parts' quotes, combined.", { cost: 300 })
  async quote(@Root() group: TrapGroup, @Ctx() context: Context): Promise<TrapGroupQuote> {
    const parts = await context.load(partsOfGroup, group.id);
    return combineTraps(
      parts.map(({ quote }) => quote),
      group.link,
    );
  }
}
