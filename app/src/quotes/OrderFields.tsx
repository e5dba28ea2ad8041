import { type ReactNode, useEffect, useId, useState } from "react";
import { type Control, useController, useWatch } from "react-hook-form";
import { Checkbox, NumberField, SelectField } from "../forms/fields.js";
import { Fold } from "../forms/Fold.js";
import { LONG_LIST, named } from "../forms/options.js";
import type { CrafterFragment, MoneyFragment, ProblemCode } from "../generated/graphql.js";
import { Badge, type Tone } from "../parts/Badge.js";
import { Filter } from "../parts/filters.js";
import { type Member, useTable } from "../table.js";
import { mentions, signed } from "../words.js";
import type { Order, Terms } from "./order.js";
import "./quotes.css";

interface Props {
  control: Control<Order>;
  terms: Terms;
  /** The work can't start without the GM's word. */
  needsGm?: boolean;
  /** It has just been ordered, so nothing stands in its way. */
  isOrdered?: boolean;
}

interface Candidate {
  character: Member;
  /** Null for one of a very large party who is ranked past the quote's page. */
  eligibility: CrafterFragment["eligibility"] | null;
  /** Of the purse that would pay, if that holds too little. */
  tooLittle: MoneyFragment | null;
  needsGm: boolean;
  learnsSecret: boolean;
}

const UNRANKED =
  "Too many are better suited for this one to be checked ahead. Paying checks first, and takes nothing if they can't make it.";

/** Who makes it and who pays, with what stands in each one's way. */
export function OrderFields({ control, terms, needsGm = false, isOrdered }: Props): ReactNode {
  const { characters, ownCharacters, party, handles } = useTable();
  const alreadyPaid = useWatch({ control, name: "alreadyPaid" });
  const { value: payerId, onChange: setPayerId } = useController({
    control,
    name: "payerId",
  }).field;
  const treasury = { ...party, name: "The treasury" };
  const payers = [...(handles(party.id) ? [treasury] : []), ...ownCharacters];
  const payer = payers.find(({ id }) => id === payerId);
  const hasLostPayer = payerId !== null && !payer;
  useEffect(() => {
    if (hasLostPayer) setPayerId(null);
  }, [hasLostPayer, setPayerId]);

  const ranked = new Map(terms.crafters.map((each) => [each.character.id, each.eligibility]));
  const ids = new Set([...ranked.keys(), ...ownCharacters.map(({ id }) => id)]);
  const candidates = [...ids].flatMap((id): Candidate[] => {
    const eligibility = ranked.get(id) ?? null;
    const character = characters.find((each) => each.id === id);
    if (!character) return [];
    const { balance } = (payer ?? character).purse;
    const isShort = !alreadyPaid && !isOrdered && balance.cp < terms.cost.cp;
    const learnsSecret = terms.insiders?.every((insider) => insider.id !== id) ?? false;
    return [{ character, eligibility, tooLittle: isShort ? balance : null, needsGm, learnsSecret }];
  });
  return (
    <>
      <Crafters control={control} candidates={candidates} cost={terms.cost} />
      {payers.length > 1 && (
        <SelectField
          control={control}
          name="payerId"
          label="Paid by"
          none="The maker"
          options={named(payers)}
        />
      )}
    </>
  );
}

function Crafters(props: {
  control: Control<Order>;
  candidates: Candidate[];
  cost: MoneyFragment;
}): ReactNode {
  const { control, candidates, cost } = props;
  const { actsFor } = useTable();
  const { value, onChange } = useController({ control, name: "characterId" }).field;
  const group = useId();
  const own = candidates.filter(({ character }) => actsFor(character.id));
  const others = candidates.filter((each) => !own.includes(each));
  const chosen = own.find(({ character }) => character.id === value);
  const [search, setSearch] = useState("");
  const shown = own.filter((each) => each === chosen || mentions(each.character.name, search));

  // The best is chosen once. After that only the user changes it, however the ranking moves.
  // Nobody is chosen who would learn a secret by it.
  const bestId = own.find(({ learnsSecret }) => !learnsSecret)?.character.id;
  useEffect(() => {
    if (value === null && bestId) onChange(bestId);
  }, [value, bestId, onChange]);

  return (
    <>
      <fieldset className="plain stack tight">
        <legend>Who makes it</legend>
        {own.length === 0 && <p className="hint">There is no character of yours to make it.</p>}
        {own.length > LONG_LIST && <Filter label="Find" value={search} onChange={setSearch} />}
        <div className="crafters">
          {shown.map((candidate) => (
            <label key={candidate.character.id} className="crafter">
              <input
                type="radio"
                name={group}
                required
                checked={candidate === chosen}
                onChange={() => {
                  onChange(candidate.character.id);
                }}
              />
              <Verdict {...candidate} />
            </label>
          ))}
        </div>
      </fieldset>
      {chosen && <Obstacles {...chosen} cost={cost} />}
      {chosen?.learnsSecret && (
        <p className="notice secret">
          Whoever plays {chosen.character.name} will learn how this trap works.
        </p>
      )}
      {others.length > 0 && (
        <details>
          <summary>The rest of the party</summary>
          <ul>
            {others.map((candidate) => (
              <li key={candidate.character.id} className="crafter">
                <Verdict {...candidate} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

const OBSTACLES: Partial<Record<ProblemCode, string>> = {
  NOT_PROFICIENT: "Lacks the skill",
  BONUS_TOO_LOW: "Bonus too low",
  WRONG_SCHOOL: "Wrong school",
  SPELL_COPY_MISSING: "Lacks a spell",
};

function verdictOn({ eligibility, tooLittle, needsGm }: Candidate): [string, Tone?] | null {
  const [problem] = eligibility?.problems ?? [];
  if (problem) return [OBSTACLES[problem.code] ?? "Can't make it"];
  if (tooLittle) return ["Too little gold", "warn"];
  if (!eligibility) return null;
  if (needsGm) return ["If the GM agrees", "info"];
  return eligibility.craftCheckDc === null
    ? ["Can make it", "good"]
    : ["Needs Craft checks", "warn"];
}

function Verdict(candidate: Candidate): ReactNode {
  const { character, eligibility } = candidate;
  const bonus = eligibility?.bonus ?? null;
  const verdict = verdictOn(candidate);
  return (
    <>
      <span>
        {character.name}{" "}
        <small>
          {bonus !== null && `${signed.format(bonus)} · `}
          {character.purse.balance.text}
          {character.hidden && " · hidden"}
        </small>
      </span>
      {verdict && <Badge tone={verdict[1]}>{verdict[0]}</Badge>}
    </>
  );
}

function Obstacles({
  eligibility,
  tooLittle,
  cost,
}: Candidate & { cost: MoneyFragment }): ReactNode {
  const dc = eligibility?.problems.length === 0 ? eligibility.craftCheckDc : null;
  const sentences = [
    ...(dc === null
      ? []
      : [
          `Each log of days takes a Craft check against DC ${dc}, and a failed one wastes them. Passing time won't do this work.`,
        ]),
    ...(eligibility ? [] : [UNRANKED]),
    ...(eligibility?.problems ?? []).map(({ message }) => message),
    ...(eligibility?.advice ?? []).map(({ text }) => text),
    ...(tooLittle ? [`It takes ${cost.text}, and the purse holds ${tooLittle.text}.`] : []),
  ];
  if (sentences.length === 0) return null;
  return (
    <div className="notice warn">
      <ul className="footnotes">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}

/** The GM's way to bring in a project that the table began before it came to Forgebook. */
export function HeadStartFields({ control }: { control: Control<Order> }): ReactNode {
  const { isGm } = useTable();
  const [daysDone, alreadyPaid] = useWatch({ control, name: ["daysDone", "alreadyPaid"] });
  if (!isGm) return null;
  return (
    <Fold title="Work already begun" isInUse={daysDone !== null || alreadyPaid}>
      <NumberField control={control} name="daysDone" label="Days already done" min={0} />
      <Checkbox control={control} name="alreadyPaid" label="Already paid for" />
    </Fold>
  );
}
