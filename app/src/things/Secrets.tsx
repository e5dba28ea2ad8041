// What only the GM knows of a thing: what it really is, a curse, and notes.
import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import type { Control, FieldPath, FieldValues } from "react-hook-form";
import { Action, QuickAction } from "../forms/Action.js";
import { Checkbox, TextField } from "../forms/fields.js";
import {
  IdentifyItemDocument,
  type ThingSecretsFragment,
  UpdateItemDocument,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";

interface Props {
  thing: ThingSecretsFragment;
}

export function SecretBadges({ thing }: Props): ReactNode {
  const { identified, unidentifiedAs, cursed } = thing;
  return (
    <>
      {!identified && (
        <Badge tone="secret">
          {unidentifiedAs ? `Known as ${unidentifiedAs}` : "Unidentified"}
        </Badge>
      )}
      {cursed && <Badge tone="bad">Cursed</Badge>}
    </>
  );
}

export function GmNotes({ thing: { gmNotes } }: Props): ReactNode {
  return gmNotes && <p className="secret memo indented">{gmNotes}</p>;
}

/** For the GM. */
export function SecretActions({ thing }: Props): ReactNode {
  const { id: itemId, name, identified, unidentifiedAs, cursed, gmNotes, version } = thing;
  return (
    <>
      {!identified && (
        <QuickAction
          label="Identify"
          title={`Identify ${name}`}
          Icon={Eye}
          className="small"
          mutation={IdentifyItemDocument}
          input={{ itemId }}
        />
      )}
      <Action
        id={`secrets-${itemId}`}
        label="Secrets"
        title={`The secrets of ${name}`}
        submit="Save"
        className="small"
        mutation={UpdateItemDocument}
        defaults={{ unidentifiedAs, cursed, gmNotes, expectedVersion: version }}
        toInput={({ expectedVersion }, changed) => ({ ...changed, expectedVersion, itemId })}
      >
        {(control) => (
          <SecretFields control={control} disguise={identified ? "none" : "required"} />
        )}
      </Action>
    </>
  );
}

export function SecretFields<Values extends FieldValues>(props: {
  control: Control<Values>;
  /** What the fields' names start with: "item.". */
  prefix?: string;
  /** Whether it has a false name. What the party has identified can't be given one again. */
  disguise: "optional" | "required" | "none";
}): ReactNode {
  const { control, prefix = "", disguise } = props;
  const at = (name: string): FieldPath<Values> => `${prefix}${name}` as FieldPath<Values>;
  return (
    <>
      {disguise !== "none" && (
        <TextField
          control={control}
          name={at("unidentifiedAs")}
          label="Players know it as"
          placeholder="A tarnished ring"
          hint="They see only this name until you identify it."
          required={disguise === "required"}
        />
      )}
      <TextField
        control={control}
        name={at("gmNotes")}
        label="Your notes"
        hint="No player sees them."
        rows={2}
      />
      <Checkbox
        control={control}
        name={at("cursed")}
        label="Cursed"
        hint="A player who attunes to it can't part with it."
      />
    </>
  );
}
