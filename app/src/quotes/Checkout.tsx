import { type ReactNode, useEffect, useRef } from "react";
import { useWatch } from "react-hook-form";
import { Link } from "react-router";
import { isForTheGm, withinChange } from "../api/changes.js";
import type { Problem } from "../api/problems.js";
import { type Mutation, type Payload, useCommand } from "../api/useCommand.js";
import { AskGm } from "../forms/AskGm.js";
import { Form } from "../forms/Form.js";
import type { Draft } from "../forms/useDraft.js";
import { usePreview } from "../forms/usePreview.js";
import { Button } from "../parts/Button.js";
import { Outcomes } from "../parts/Outcomes.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { BLANK_ORDER, type Order, type Terms } from "./order.js";
import { HeadStartFields, OrderFields } from "./OrderFields.js";

interface Props<Input, Result extends Payload> {
  name: string;
  /** Changes with the design, and so ends the refusal or the receipt of an earlier one. */
  designKey: string;
  order: Draft<Order>;
  terms: Terms;
  isCurrent: boolean;
  mutation: Mutation<Input, Result>;
  toInput: (order: Order) => NoInfer<Input>;
  /** With no payload, it has gone to the GM as a proposal. */
  onDone: (payload?: Result) => void;
  /** What the player must do before paying, which takes the place of the button. */
  gate: ReactNode;
  /** A way round what only the GM could allow. */
  remedyFor?: (problems: Problem[]) => ReactNode;
  outlook: ReactNode;
  /** Other buttons. */
  actions: ReactNode;
  /** Other fields of the order. */
  children?: ReactNode;
}

/** Where a design becomes a project, or a proposal of one. */
export function Checkout<Input extends object, Result extends Payload>(
  props: Props<Input, Result>,
): ReactNode {
  const { name, designKey, order, terms, isCurrent, gate, outlook, actions, children } = props;
  const { ownCharacters, isGm } = useTable();
  const { control } = order;
  const values = useWatch({ control }) as Order;
  const command = useCommand(props.mutation, {
    label: `Pay ${terms.cost.text} for ${name}`,
    onDone: finish,
  });
  const { clear } = command;
  useEffect(clear, [clear, designKey]);

  const receipt = values.receipt?.designKey === designKey ? values.receipt : null;
  // Starting spends an approval that was given once, and the gate must not hide the receipt.
  const isGated = (Boolean(gate) && !receipt) || ownCharacters.length === 0;
  const isOpen = !isGated && !receipt && values.characterId !== null;
  const changes = isOpen ? command.changesOf(props.toInput(values)) : [];
  const preview = usePreview(command.isPending ? [] : changes);
  const needsGm = !isGm && isForTheGm(changes, preview.problems);

  function finish(payload?: Result): void {
    const characterId = order.getValues("characterId");
    order.reset({ ...BLANK_ORDER, characterId, receipt: { designKey, isProposal: !payload } });
    props.onDone(payload);
  }

  if (isGated) {
    return (
      <Section title="Make it">
        <OrderFields control={control} terms={terms} needsGm={Boolean(gate)} />
        {outlook}
        {gate ?? <div className="actions">{actions}</div>}
      </Section>
    );
  }
  return (
    <Section title="Make it">
      <Form
        form={order}
        command={{ ...command, problems: needsGm ? [] : command.problems.map(withinChange) }}
        toInput={props.toInput}
        submit={values.alreadyPaid ? "Start, with no payment" : `Pay ${terms.cost.text} and start`}
        isDisabled={!isCurrent || receipt !== null || needsGm}
        onAsked={finish}
        actions={actions}
      >
        <OrderFields
          control={control}
          terms={terms}
          needsGm={needsGm}
          isOrdered={receipt !== null}
        />
        {!receipt && outlook}
        {children}
        <HeadStartFields control={control} />
        <Outcomes outcomes={preview.outcomes} />
        {needsGm && (
          <>
            {props.remedyFor?.(preview.problems)}
            <AskGm
              label={`Make ${name}`}
              changes={changes}
              reasons={preview.problems.map(({ message }) => message)}
              onAsked={finish}
            />
          </>
        )}
      </Form>
      {receipt && (
        <Receipt
          name={name}
          isProposal={receipt.isProposal}
          onAgain={() => {
            order.setValue("receipt", null);
          }}
        />
      )}
    </Section>
  );
}

/** It takes the focus from the button above it, which stays off until another is asked for. */
function Receipt(props: { name: string; isProposal: boolean; onAgain: () => void }): ReactNode {
  const { name, isProposal, onAgain } = props;
  const { pathTo } = useTable();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    link.current?.focus();
  }, []);
  return (
    <div className="notice good spread">
      <p>
        {isProposal
          ? `${name} went to the GM, whose yes starts the work. `
          : `Work on ${name} has begun. `}
        <Link ref={link} to={pathTo(isProposal ? "inbox" : "projects")}>
          {isProposal ? "See the answer" : "Follow the project"}
        </Link>
      </p>
      <Button className="small" onClick={onAgain}>
        Make another
      </Button>
    </div>
  );
}
