// A program that was written against a release of `forgebook/rules` must still compile.
// `npm run typecheck` checks the types below. Its error names the path of each break.
import { expect, it } from "vitest";
import * as current from "../../src/rules/index.js";
import type * as first from "./1.0.0/rules.js";
import type * as second from "./1.1.0/rules.js";
import type * as released from "./1.2.0/rules.js";
import { releasedFile, VERSIONS } from "./releases.js";

it.each(VERSIONS)("forgebook/rules exports every function of %s", (version) => {
  const declarations = String(releasedFile(version, "rules.d.ts"));
  const names = declarations.match(/(?<=^export declare const )\w+/gm) ?? [];
  expect(names).toContain("quoteItem");
  expect(Object.keys(current)).toEqual(expect.arrayContaining(names));
});

type Objects<Type> = Exclude<Extract<Type, object>, readonly unknown[]>;
type Elements<Type> = Type extends readonly (infer Element)[] ? Element : never;
type Keys<Type> = Type extends unknown ? keyof Type & string : never;
type At<Type, Key> = Type extends unknown ? Type[Key & keyof Type] : never;

/** The paths of the fields and string values that `Old` has and `New` lacks. */
type Dropped<Old, New, Path extends string> = unknown extends New
  ? never
  : | ([Extract<Old, string>] extends [New] ? never : Path)
    | ([Elements<Old>] extends [never] ? never : Dropped<Elements<Old>, Elements<New>, `${Path}[]`>)
    | {
        [Key in Keys<Objects<Old>>]: Key extends Keys<Objects<New>>
          ? Dropped<At<Objects<Old>, Key>, At<Objects<New>, Key>, `${Path}.${Key}`>
          : `${Path}.${Key}`;
      }[Keys<Objects<Old>>];

/** A union of strings in a result may gain members. */
type AnyStrings<Type> = Type extends string
  ? string
  : Type extends number
    ? Type
    : { [Key in keyof Type]: AnyStrings<Type[Key]> };

type InputBreaks<Old, New, Path extends string> =
  ([Old] extends [New] ? never : `${Path} refuses an old input`) | Dropped<Old, New, Path>;

type ResultBreaks<Old, New, Path extends string> =
  | ([New] extends [AnyStrings<Old>] ? never : `${Path} is no longer the old result`)
  | Dropped<Old, New, Path>;

/** A quote is passed back as it was returned, so these must take the current one. */
interface TakingQuotes {
  itemCard: [quote: current.ItemQuote, name?: string];
}

type Arguments<Name, Old> = Name extends keyof TakingQuotes
  ? TakingQuotes[Name]
  : Old extends (...args: infer Given) => unknown
    ? Given
    : never;

type FunctionBreaks<Release extends Record<string, (...args: never) => unknown>> = {
  [Name in keyof Release & string]: At<typeof current, Name> extends infer Now extends (
    ...args: Arguments<Name, Release[Name]>
  ) => unknown
    ? | Dropped<Arguments<Name, Release[Name]>, Parameters<Now>, Name>
      | ResultBreaks<ReturnType<Release[Name]>, ReturnType<Now>, `${Name}()`>
    : `${Name} refuses old arguments`;
}[keyof Release & string];

type None<Breaks extends never> = Breaks;

// prettier-ignore
export type Checks = [
  None<FunctionBreaks<typeof first>>,
  None<FunctionBreaks<typeof second>>,
  None<FunctionBreaks<typeof released>>,
  // The newest release has every named type of the earlier ones.
  None<InputBreaks<released.Coins, current.Coins, "Coins">>,
  None<InputBreaks<released.Copper, current.Copper, "Copper">>,
  None<InputBreaks<released.CustomSpellInput, current.CustomSpellInput, "CustomSpellInput">>,
  None<InputBreaks<released.HouseRulesInput, current.HouseRulesInput, "HouseRulesInput">>,
  None<InputBreaks<released.ItemDesignInput, current.ItemDesignInput, "ItemDesignInput">>,
  None<InputBreaks<released.ItemQuoteOptions, current.ItemQuoteOptions, "ItemQuoteOptions">>,
  None<InputBreaks<released.PublishedTrapFilter, current.PublishedTrapFilter, "PublishedTrapFilter">>,
  None<InputBreaks<released.QuoteOptions, current.QuoteOptions, "QuoteOptions">>,
  None<InputBreaks<released.TrapDesignInput, current.TrapDesignInput, "TrapDesignInput">>,
  None<InputBreaks<released.TrapLink, current.TrapLink, "TrapLink">>,
  None<ResultBreaks<released.FifthEditionTrap, current.FifthEditionTrap, "FifthEditionTrap">>,
  None<ResultBreaks<released.ItemQuote, current.ItemQuote, "ItemQuote">>,
  None<ResultBreaks<released.LairTrap, current.LairTrap, "LairTrap">>,
  None<ResultBreaks<released.Notice, current.Notice, "Notice">>,
  None<ResultBreaks<released.Problem, current.Problem, "Problem">>,
  None<ResultBreaks<released.ProblemCode, current.ProblemCode, "ProblemCode">>,
  None<ResultBreaks<released.PublishedTrap, current.PublishedTrap, "PublishedTrap">>,
  None<ResultBreaks<released.QuoteLine, current.QuoteLine, "QuoteLine">>,
  None<ResultBreaks<released.QuoteResult<1>, current.QuoteResult<1>, "QuoteResult">>,
  None<ResultBreaks<released.Ruling, current.Ruling, "Ruling">>,
  None<ResultBreaks<released.TrapGroupQuote, current.TrapGroupQuote, "TrapGroupQuote">>,
  None<ResultBreaks<released.TrapQuote, current.TrapQuote, "TrapQuote">>,
  None<ResultBreaks<released.TrapSeverity, current.TrapSeverity, "TrapSeverity">>,
];
