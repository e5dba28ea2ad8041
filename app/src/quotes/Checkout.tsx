import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWatch } from "react-hook-form";
import { Link } from "react-router";
import type { Problem } from "../api/problems.js";
import { type Mutation, type Payload, useCommand } from "../api/useCommand.js";
import { Form } from "../forms/Form.js";
import type { Draft } from "../forms/useDraft.js";
import { Button } from "../parts/Button.js";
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
  onDone: () => void;
  /** What the player must do before paying, which takes the place of the button. */
  gate: ReactNode;
  /** Other buttons. */
  actions: ReactNode;
  /** Other fields of the order. */
  children?: ReactNode;
}

/** Where a design becomes a project. */
export function Checkout<Input extends object, Result extends Payload>(
  props: Props<Input, Result>,
): ReactNode {
  const { name, designKey, order, terms, isCurrent, gate, actions, children } = props;
  const { ownCharacters } = useTable();
  const { control } = order;
  const alreadyPaid = useWatch({ control, name: "alreadyPaid" });
  const [startedKey, setStartedKey] = useState<string | null>(null);
  const command = useCommand(props.mutation, {
    label: `Pay ${terms.cost.text} for ${name}`,
    onDone: () => {
      setStartedKey(designKey);
      order.reset({ ...BLANK_ORDER, characterId: order.getValues("characterId") });
      props.onDone();
    },
  });
  const { clear } = command;
  useEffect(clear, [clear, designKey]);

  const isStarted = startedKey === designKey;
  // Starting spends an approval that was given once, and the gate must not hide the receipt.
  if ((gate && !isStarted) || ownCharacters.length === 0) {
    return (
      <Section title="Make it">
        <OrderFields control={control} terms={terms} />
        {gate ?? <div className="actions">{actions}</div>}
      </Section>
    );
  }
  return (
    <Section title="Make it">
      <Form
        form={order}
        command={{ ...command, problems: command.problems.map(withinChange) }}
        toInput={props.toInput}
        submit={alreadyPaid ? "Start, with no payment" : `Pay ${terms.cost.text} and start`}
        isDisabled={!isCurrent || isStarted}
        actions={actions}
      >
        <OrderFields control={control} terms={terms} />
        {children}
        <HeadStartFields control={control} />
      </Form>
      {isStarted && (
        <Receipt
          name={name}
          onAgain={() => {
            setStartedKey(null);
          }}
        />
      )}
    </Section>
  );
}

/** A batch's problem has a path that starts ["changes", "1", "startTrapProject"]. */
function withinChange(problem: Problem): Problem {
  return problem.path[0] === "changes" ? { ...problem, path: problem.path.slice(3) } : problem;
}

/** It takes the focus from the button above it, which stays off until another is asked for. */
function Receipt({ name, onAgain }: { name: string; onAgain: () => void }): ReactNode {
  const { pathTo } = useTable();
  const link = useRef<HTMLAnchorElement>(null);
  useEffect(() => {
    link.current?.focus();
  }, []);
  return (
    <div className="notice good spread">
      <p>
        Work on {name} has begun.{" "}
        <Link ref={link} to={pathTo("projects")}>
          Follow the project
        </Link>
      </p>
      <Button className="small" onClick={onAgain}>
        Make another
      </Button>
    </div>
  );
}
