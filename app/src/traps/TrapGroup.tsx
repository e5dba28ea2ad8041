import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router";
import { useCommand } from "../api/useCommand.js";
import { Checkbox, SelectField, TextField } from "../forms/fields.js";
import { Form } from "../forms/Form.js";
import { named } from "../forms/options.js";
import { Problems } from "../forms/Problems.js";
import { type Draft, useDraft } from "../forms/useDraft.js";
import {
  CreateTrapGroupDocument,
  QuoteTrapGroupDocument,
  type TrapLink,
} from "../generated/graphql.js";
import { Button, OnceButton } from "../parts/Button.js";
import { Section } from "../parts/Page.js";
import { Bill } from "../quotes/Bill.js";
import { useQuote } from "../quotes/useQuote.js";
import { useTable } from "../table.js";
import type { TrapDesign, TrapDraft } from "./draft.js";
import { lairPath } from "./Lairs.js";

interface GroupDraft {
  name: string;
  link: TrapLink;
  parts: TrapDesign[];
  armed: boolean;
  designerId: string | null;
}

const LINKS: { value: TrapLink; label: string }[] = [
  { value: "INDEPENDENT", label: "All strike" },
  { value: "DEPENDENT", label: "One leads to the next" },
];

/** Designs that are gathered one by one, and saved as traps that are built together. */
export function TrapGroup({
  form,
  canAdd,
}: {
  form: Draft<TrapDraft>;
  canAdd: boolean;
}): ReactNode {
  const { campaignId, isGm, canManage, ownCharacters, pathTo } = useTable();
  const navigate = useNavigate();
  const group = useDraft<GroupDraft>(`trap-group-${campaignId}`, {
    name: "",
    link: "INDEPENDENT",
    parts: [],
    armed: false,
    designerId: isGm ? null : (ownCharacters[0]?.id ?? null),
  });
  const { control, setValue } = group;
  const [parts, link] = useWatch({ control, name: ["parts", "link"] });
  const { quote, problems } = useQuote(
    QuoteTrapGroupDocument,
    parts.length > 1 ? { campaignId, link, parts } : null,
  );
  const command = useCommand(CreateTrapGroupDocument, {
    label: "Save the connected traps",
    onDone: () => {
      group.discard();
      void navigate(pathTo(lairPath(form.getValues("location"))));
    },
  });

  return (
    <Section
      title="Connected traps"
      lead="Gather two designs or more to rate and build them as one."
    >
      {parts.length > 0 && (
        <ol className="rows" aria-label="Parts">
          {parts.map(({ name }, index) => (
            <li key={index} className="spread">
              {index + 1}. {name}
              <OnceButton
                className="quiet small"
                aria-label={`Remove part ${index + 1}`}
                onClick={() => {
                  setValue("parts", parts.toSpliced(index, 1));
                }}
              >
                <X />
              </OnceButton>
            </li>
          ))}
        </ol>
      )}
      <div className="actions">
        <Button
          disabled={!canAdd}
          onClick={() => {
            setValue("parts", [...parts, structuredClone(form.getValues("design"))]);
          }}
        >
          <Plus /> Add this design
        </Button>
      </div>
      {parts.length > 1 && (
        <Form
          form={group}
          command={command}
          toInput={(values) => ({ ...values, campaignId, location: form.getValues("location") })}
          submit="Save the group"
          isDisabled={!canManage && ownCharacters.length === 0}
        >
          <div className="fields">
            <TextField control={control} name="name" label="The group's name" required />
            <SelectField control={control} name="link" label="How they act" options={LINKS} />
            {isGm && <Checkbox control={control} name="armed" label="Ready-made" />}
            {!isGm && ownCharacters.length > 1 && (
              <SelectField
                control={control}
                name="designerId"
                label="Designer"
                options={named(ownCharacters)}
              />
            )}
          </div>
          <Problems problems={problems} />
          {quote && (
            <>
              <strong>
                {quote.challengeRatings.map((rating) => `CR ${rating}`).join(", then ")}
              </strong>
              <Bill quote={quote} />
              {quote.upfrontNote && <p className="notice info">{quote.upfrontNote}</p>}
            </>
          )}
        </Form>
      )}
    </Section>
  );
}
