import { useCallback, useEffect, useState, useSyncExternalStore } from "react";
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from "react-hook-form";
import { ownKey } from "../api/session.js";
import { changedFrom, type Clash, isSame, merge } from "./merge.js";

export interface Draft<Values extends FieldValues> extends UseFormReturn<Values> {
  storageKey: string;
  /** Whether anything differs from the defaults. */
  isChanged: boolean;
  /** Only the fields that do. */
  getChanges: () => Partial<Values>;
  /** Goes back to the defaults, and forgets what was typed. */
  discard: () => void;
  /** Of an edit: the fields that someone else has changed too. It can't be sent until they are settled. */
  clashes: Clash[];
  settle: (keep: "mine" | "theirs") => void;
}

interface Stored<Values> {
  /** The defaults that `values` were typed over. */
  base?: Values;
  values: Values;
}

/**
 * A form whose values outlast a reload or a visit to another screen. `name` holds its subject's id.
 * With an `expectedVersion` among its defaults it is an edit, and follows the defaults as they change.
 */
export function useDraft<Values extends FieldValues>(
  name: string,
  defaults: Values,
): Draft<Values> {
  const storageKey = keyOf(name);
  const isEdit = "expectedVersion" in defaults;
  const [opened] = useState(() => open(storageKey, defaults, isEdit));
  const form = useForm<Values>({ defaultValues: opened.values as DefaultValues<Values> });
  const { subscribe, reset, getValues } = form;
  const [base, setBase] = useState(opened.base);
  const onEdit = useCallback(
    (callback: () => void) => subscribe({ formState: { values: true }, callback }),
    [subscribe],
  );
  const isChanged = useSyncExternalStore(onEdit, () => !isSame(base, getValues()));
  const isBehind = isEdit && !isSame(base, defaults);
  const clashes = isBehind ? merge(base, getValues(), defaults).clashes : [];

  useEffect(() => {
    function save(): void {
      const values = getValues();
      if (isSame(base, values)) sessionStorage.removeItem(storageKey);
      else sessionStorage.setItem(storageKey, JSON.stringify({ base, values }));
    }
    save();
    return onEdit(save);
  }, [onEdit, getValues, storageKey, base]);

  function startFrom(values: Values): void {
    setBase(defaults);
    reset(values);
  }

  function settle(keep: "mine" | "theirs"): void {
    const [first, second] = keep === "mine" ? [getValues(), defaults] : [defaults, getValues()];
    startFrom(merge(base, first, second).values);
  }

  useEffect(() => {
    // eslint-disable-next-line react-hooks/set-state-in-effect -- The base moves with the form's own store.
    if (isBehind && clashes.length === 0) settle("mine");
  });

  function discard(): void {
    startFrom(defaults);
    sessionStorage.removeItem(storageKey);
  }

  const getChanges = (): Partial<Values> => changedFrom(base, getValues());
  return { ...form, storageKey, isChanged, getChanges, discard, clashes, settle };
}

function open<Values>(key: string, defaults: Values, isEdit: boolean): Required<Stored<Values>> {
  const stored = JSON.parse(sessionStorage.getItem(key) ?? "null") as Stored<Values> | null;
  const base = stored?.base ?? defaults;
  const values = { ...base, ...stored?.values };
  return isEdit
    ? { base, values }
    : { base: defaults, values: merge(base, values, defaults).values };
}

/** Fills a form that is not on screen, for it to open with. */
export function replaceDraft(name: string, values: FieldValues): void {
  sessionStorage.setItem(keyOf(name), JSON.stringify({ values }));
}

/** What was typed into a form that is not on screen. Null if it stands at its defaults. */
export function readDraft(name: string): FieldValues | null {
  const text = sessionStorage.getItem(keyOf(name));
  return text === null ? null : (JSON.parse(text) as Stored<FieldValues>).values;
}

function keyOf(name: string): string {
  return ownKey(`draft:${name}`);
}
