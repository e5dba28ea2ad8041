// A designer holds one design at a time. One that is pushed out unsaved is set aside, never lost.
import { hashKey } from "@tanstack/react-query";
import { useState } from "react";
import { type Draft, readDraft, replaceDraft, useDraft } from "../forms/useDraft.js";

export interface DesignDraft {
  design: object;
  /** The `keyOf` its design when it was opened, saved or started. Any other key means unsaved work. */
  keptKey: string;
}

export function keyOf(design: object): string {
  return hashKey([design]);
}

/** Marks the design as one that can be had again from elsewhere. */
export function asKept<Values extends { design: object }>(values: Values): Values & DesignDraft {
  return { ...values, keptKey: keyOf(values.design) };
}

/** Fills a designer that is not on screen. */
export function openDesign(name: string, values: { design: object }): void {
  const current = readDraft(name) as DesignDraft | null;
  storeAside(name, withUnsaved(current, readAside(name)));
  replaceDraft(name, asKept(values));
}

export interface Workbench<Values extends DesignDraft> {
  form: Draft<Values>;
  /** Newest first. */
  aside: Values[];
  startOver: () => void;
  bringBack: (draft: Values) => void;
  throwAway: (draft: Values) => void;
}

export function useWorkbench<Values extends DesignDraft>(
  name: string,
  blank: Values,
): Workbench<Values> {
  const form = useDraft(name, blank);
  const [aside, setAside] = useState(() => readAside(name) as Values[]);
  const without = (draft: Values): Values[] => aside.filter((each) => each !== draft);

  function keep(drafts: Values[]): void {
    storeAside(name, drafts);
    setAside(drafts);
  }

  return {
    form,
    aside,
    startOver: () => {
      keep(withUnsaved(form.getValues(), aside));
      form.discard();
    },
    bringBack: (draft) => {
      keep(withUnsaved(form.getValues(), without(draft)));
      form.reset(draft);
    },
    throwAway: (draft) => {
      keep(without(draft));
    },
  };
}

function withUnsaved<Values extends DesignDraft>(draft: Values | null, aside: Values[]): Values[] {
  return draft && draft.keptKey !== keyOf(draft.design) ? [draft, ...aside] : aside;
}

function readAside(name: string): DesignDraft[] {
  return (readDraft(`${name}-aside`)?.drafts ?? []) as DesignDraft[];
}

function storeAside(name: string, drafts: DesignDraft[]): void {
  replaceDraft(`${name}-aside`, { drafts });
}
