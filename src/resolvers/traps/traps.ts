import { Int } from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { characterById } from "../../campaign/characters/reads.js";
import { projectById } from "../../campaign/projects/reads.js";
import {
  dossierOfTrap,
  insidersOfTrap,
  nextTrapActions,
  partsOfGroup,
  trapById,
  type TrapDossier,
  trapGroupById,
} from "../../campaign/traps/reads.js";
import type { TrapGroup } from "../../campaign/traps/trap-group.js";
import type { Trap } from "../../campaign/traps/trap.js";
import { trapFingerprint } from "../../documents/fingerprints.js";
import { combineTraps, type TrapGroupQuote } from "../../rules/traps/group.js";
import type { TrapAction } from "../../rules/traps/lifecycle.js";
import { ABOUT_FINGERPRINT, ApprovalEnum } from "../../schema/approvals/approval.js";
import { CharacterType } from "../../schema/characters/character.js";
import { VERSION } from "../../schema/client-data.js";
import { Root } from "../../schema/decorators.js";
import { ProjectType } from "../../schema/projects/project.js";
import { JsonScalar } from "../../schema/scalars.js";
import { TrapDesignType } from "../../schema/traps/design.js";
import { TrapGroupQuoteType } from "../../schema/traps/group.js";
import { TrapQuoteType } from "../../schema/traps/quote.js";
import { TrapActionEnum, TrapGroupType, TrapType } from "../../schema/traps/trap.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  type Resolve,
  Resolver,
} from "../decorators.js";

@Resolver(() => TrapType)
export class TrapResolver extends FieldsOf<Trap> {
  @QueryById(() => TrapType, "A trap.")
  trap = loadById(trapById);

  @OptionalResolver(
    () => TrapQuoteType,
    "As it was built, or under today's rules while it is only designed. Null for an onlooker: a player to whom the trap is revealed but who did not design or build it.",
    { cost: 30 },
  )
  quote = fromDossier(({ quote }) => quote);

  @OptionalResolver(
    () => TrapDesignType,
    "The design, in the shape of its input. Null for an onlooker.",
  )
  design = fromDossier(({ quote }) => quote.design);

  @OptionalResolver(
    () => JsonScalar,
    "The design as one value, to pass back as a `TrapDesignInput`. Null for an onlooker.",
  )
  designJson = this.design;

  @OptionalResolver(() => Int, `${VERSION} Null for an onlooker.`)
  version = fromDossier(({ version }) => version);

  @OptionalResolver(() => String, ABOUT_FINGERPRINT)
  fingerprint = fromDossier(({ quote }) => trapFingerprint(quote.design));

  @FieldResolver(
    () => [TrapActionEnum],
    "The steps that the caller can take next. None for an onlooker.",
  )
  async nextActions(@Root() trap: Trap, @Ctx() context: Context): Promise<TrapAction[]> {
    return nextTrapActions(context.session.caller, await context.load(dossierOfTrap, trap.id));
  }

  @OptionalResolver(() => ApprovalEnum, "Whether a player may build it. Null for an onlooker.")
  approval = fromDossier(({ approval }) => approval);

  @OptionalResolver(() => String, "The memo of the GM's review. Null for an onlooker.")
  reviewNote = fromDossier(({ verdictNote }) => verdictNote);

  @OptionalResolver(() => CharacterType, "The character whose design it is. Null for an onlooker.")
  designer = fromDossier(({ designerId }, context) => context.loadIfAny(characterById, designerId));

  @OptionalResolver(
    () => [CharacterType],
    "Its designer and builders, whose players see all of it. Null for anyone but the GM.",
  )
  async knownBy(@Root() trap: Trap, @Ctx() context: Context): Promise<Character[] | null> {
    const ids = await context.load(insidersOfTrap, trap.id);
    return ids && context.loadAll(characterById, ids);
  }

  @OptionalResolver(() => TrapGroupType, "The group that it is a part of. Null for an onlooker.")
  group = fromDossier(({ groupId }, context) => context.loadIfAny(trapGroupById, groupId));

  @OptionalResolver(
    () => ProjectType,
    "The project that is building or repairing it now. Null for an onlooker.",
  )
  project = fromDossier(({ openProjectId }, context) =>
    context.loadIfAny(projectById, openProjectId),
  );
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

/** The resolver of one of a trap's secrets. An onlooker is given no dossier, and so gets null. */
function fromDossier<Value>(
  read: (dossier: TrapDossier, context: Context) => Value | Promise<Value>,
): Resolve<Trap, Value | null> {
  return async (trap, context) => {
    const dossier = await context.load(dossierOfTrap, trap.id);
    return dossier && read(dossier, context);
  };
}
