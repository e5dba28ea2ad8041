import { Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { Control } from "react-hook-form";
import { Action } from "../forms/Action.js";
import { Checkbox, NumberField, SelectField, TextField } from "../forms/fields.js";
import { Group, ListGroup } from "../forms/groups.js";
import { optionsOf } from "../forms/options.js";
import {
  CreateCharacterDocument,
  School,
  type SheetFragment,
  UpdateCharacterDocument,
} from "../generated/graphql.js";
import { useTools } from "../parts/useTools.js";
import { useTable } from "../table.js";
import { capitalised } from "../words.js";
import { BLANK_CLASS, BLANK_SHEET, draftOf, inputOf, type SheetDraft } from "./draft.js";
import { ABILITIES } from "./sheet.js";

export function NewCharacter(): ReactNode {
  const { campaignId, isGm } = useTable();
  return (
    <Action
      id={`new-character-${campaignId}`}
      label="Add a character"
      submit="Add"
      Icon={Plus}
      className="primary"
      isWide
      mutation={CreateCharacterDocument}
      hasPreview={false}
      defaults={BLANK_SHEET}
      toInput={(draft) => ({ ...inputOf(draft), campaignId })}
    >
      {(control) => (
        <SheetFields control={control}>
          {isGm && <TextField control={control} name="startingGold" label="Starting gold" />}
          {isGm && <Checkbox control={control} name="hidden" label="Hidden from players" />}
        </SheetFields>
      )}
    </Action>
  );
}

export function EditCharacter({ character }: { character: SheetFragment }): ReactNode {
  const { isGm } = useTable();
  return (
    <Action
      id={`sheet-${character.id}`}
      label="Edit"
      title={`Edit ${character.name}`}
      submit="Save"
      Icon={Pencil}
      className="small"
      isWide
      mutation={UpdateCharacterDocument}
      defaults={draftOf(character)}
      toInput={({ expectedVersion }, changed) => ({
        ...inputOf(changed, character),
        characterId: character.id,
        expectedVersion,
      })}
    >
      {(control) => (
        <SheetFields control={control}>
          {isGm && (
            <NumberField
              control={control}
              name="attunementSlots"
              label="Attunement slots"
              placeholder="By class"
              min={0}
            />
          )}
        </SheetFields>
      )}
    </Action>
  );
}

function SheetFields({
  control,
  children,
}: {
  control: Control<SheetDraft>;
  children: ReactNode;
}): ReactNode {
  const { makesGmCalls } = useTable();
  const tools = useTools();
  return (
    <>
      <div className="fields">
        <TextField control={control} name="name" label="Name" required />
        {children}
      </div>
      <ListGroup control={control} name="classes" legend="Classes" noun="class" blank={BLANK_CLASS}>
        {(index) => (
          <>
            <TextField
              control={control}
              name={`classes.${index}.name`}
              label="Class"
              placeholder="Wizard"
              required
            />
            <NumberField
              control={control}
              name={`classes.${index}.level`}
              label="Level"
              min={1}
              required
            />
            <TextField control={control} name={`classes.${index}.subclass`} label="Subclass" />
          </>
        )}
      </ListGroup>
      <fieldset>
        <legend>Abilities</legend>
        <div className="fields narrow">
          {ABILITIES.map((ability) => (
            <NumberField
              key={ability}
              control={control}
              name={`abilities.${ability}`}
              label={capitalised(ability)}
              required
            />
          ))}
        </div>
      </fieldset>
      <ListGroup
        control={control}
        name="proficiencies"
        legend="Tools and Arcana"
        noun="proficiency"
        blank={{ tool: "ARCANA", expertise: false, extraBonus: 0 }}
      >
        {(index) => (
          <>
            <SelectField
              control={control}
              name={`proficiencies.${index}.tool`}
              label="Tool"
              options={tools.options}
            />
            {makesGmCalls && (
              <>
                <NumberField
                  control={control}
                  name={`proficiencies.${index}.extraBonus`}
                  label="Extra bonus"
                  required
                />
                <TextField
                  control={control}
                  name={`proficiencies.${index}.expertiseSource`}
                  label="Expertise from"
                  placeholder="Class or feat"
                />
              </>
            )}
            <Checkbox
              control={control}
              name={`proficiencies.${index}.expertise`}
              label="Expertise"
            />
          </>
        )}
      </ListGroup>
      <TextField
        control={control}
        name="spells"
        label="Spells"
        hint="With commas or new lines between them."
        rows={2}
      />
      <Group legend="And, if they apply">
        <TextField control={control} name="feats" label="Feats" rows={1} />
        <SelectField
          control={control}
          name="wizardSchool"
          label="Wizard's school"
          none="None"
          options={optionsOf(Object.values(School))}
        />
        {makesGmCalls && (
          <>
            <NumberField control={control} name="trapmakingBonus" label="Craft (trapmaking)" />
            <NumberField control={control} name="artificingBonus" label="Craft (artificing)" />
          </>
        )}
      </Group>
    </>
  );
}
