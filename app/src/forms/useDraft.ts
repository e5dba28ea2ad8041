import { useEffect, useState } from "react";
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from "react-hook-form";
import { ownKey } from "../api/session.js";

export interface Draft<Values extends FieldValues> extends UseFormReturn<Values> {
  /** Goes back to the defaults, and forgets what was typed. */
  discard: () => void;
}

/** A form whose values outlast a reload or a visit to another screen. `name` holds its subject's id. */
export function useDraft<Values extends FieldValues>(
  name: string,
  defaults: Values,
): Draft<Values> {
  const key = keyOf(name);
  const [defaultValues] = useState(
    () => ({ ...defaults, ...JSON.parse(sessionStorage.getItem(key) ?? "{}") }) as Values,
  );
  const form = useForm<Values>({ defaultValues: defaultValues as DefaultValues<Values> });
  const { subscribe, reset } = form;

  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values }) => {
          sessionStorage.setItem(key, JSON.stringify(values));
        },
      }),
    [key, subscribe],
  );

  function discard(): void {
    reset(defaults);
    sessionStorage.removeItem(key);
  }

  return { ...form, discard };
}

/** Fills a form that is not on screen, for it to open with. */
export function replaceDraft(name: string, values: FieldValues): void {
  sessionStorage.setItem(keyOf(name), JSON.stringify(values));
}

function keyOf(name: string): string {
  return ownKey(`draft:${name}`);
}
