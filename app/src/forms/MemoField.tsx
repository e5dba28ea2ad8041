import type { ReactNode } from "react";
import type { Control, FieldPath } from "react-hook-form";
import { TextField } from "./fields.js";

/** The note that any change may leave in the history. */
export function MemoField<Values extends { memo: string | null }>(props: {
  control: Control<Values>;
  placeholder?: string;
}): ReactNode {
  return <TextField {...props} name={"memo" as FieldPath<Values>} label="Note" />;
}

/** What a field that may stay blank starts as. */
export const NO_TEXT = null as string | null;
export const NO_NUMBER = null as number | null;
