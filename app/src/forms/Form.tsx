import { type ReactNode, useEffect } from "react";
import type { FieldValues, UseFormReturn } from "react-hook-form";
import type { Command } from "../api/useCommand.js";
import { BusyButton } from "../parts/Button.js";
import { ProblemsContext, ProblemSummary } from "./Problems.js";

interface Props<Values extends FieldValues, Input> {
  form: UseFormReturn<Values>;
  command: Command<Input>;
  toInput: (values: Values) => NoInfer<Input>;
  /** The button's words, which also name the form. */
  submit: string;
  isDangerous?: boolean;
  isDisabled?: boolean;
  /** Other buttons, beside the main one. */
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** Fields that run a command. A refusal shows beside the field at fault, until something is edited. */
export function Form<Values extends FieldValues, Input>(props: Props<Values, Input>): ReactNode {
  const { form, command, toInput, submit, className = "stack", children } = props;
  const { subscribe } = form;
  const { clear } = command;
  useEffect(() => subscribe({ formState: { values: true }, callback: clear }), [subscribe, clear]);

  return (
    <form
      className={className}
      aria-label={submit}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes a dialog's events up to a form that the dialog was opened from.
        event.stopPropagation();
        void command.run(toInput(form.getValues()));
      }}
    >
      <ProblemsContext value={command.problems}>{children}</ProblemsContext>
      <div className="form-end">
        <ProblemSummary problems={command.problems} />
        <div className="actions">
          <BusyButton
            type="submit"
            className={props.isDangerous ? "danger" : "primary"}
            isPending={command.isPending}
            disabled={props.isDisabled}
          >
            {submit}
          </BusyButton>
          {props.actions}
        </div>
      </div>
    </form>
  );
}
