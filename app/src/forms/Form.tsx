import { type ReactNode, use, useEffect, useEffectEvent, useRef, useState } from "react";
import { type FieldValues, useWatch } from "react-hook-form";
import { isForTheGm } from "../api/changes.js";
import type { Command } from "../api/useCommand.js";
import { BusyButton } from "../parts/Button.js";
import { Outcomes } from "../parts/Outcomes.js";
import { TableContext } from "../table.js";
import { AskGm } from "./AskGm.js";
import { Clashes } from "./Clashes.js";
import { Problems, ProblemsContext, ProblemSummary } from "./Problems.js";
import type { Draft } from "./useDraft.js";
import { usePreview } from "./usePreview.js";

interface Props<Values extends FieldValues, Input> {
  form: Draft<Values>;
  command: Command<Input>;
  /** `changed` has only the fields that the user changed, which is all that an edit need send. */
  toInput: (values: Values, changed: Partial<Values>) => NoInfer<Input>;
  /** The button's words, which also name the form. */
  submit: string;
  isDangerous?: boolean;
  isDisabled?: boolean;
  /** Shows what it would do to gold, things and work, or why it would be refused. */
  hasPreview?: boolean;
  /** Called once it has gone to the GM as a proposal instead. */
  onAsked?: () => void;
  /** Other buttons, beside the main one. */
  actions?: ReactNode;
  className?: string;
  children?: ReactNode;
}

/** Fields that run a command. A refusal shows beside the field at fault, until something is edited. */
export function Form<Values extends FieldValues, Input>(props: Props<Values, Input>): ReactNode {
  const { form, command, toInput, submit, className = "stack", children } = props;
  const { subscribe, control, clashes } = form;
  const { clear, isPending } = command;
  const isStale = command.problems.some(({ path }) => path.at(-1) === "expectedVersion");
  const version: unknown = useWatch({ control, name: "expectedVersion" as never });
  const sentVersion = useRef(version);
  const readInput = (): Input => toInput(form.getValues(), form.getChanges());

  function send(): void {
    if (clashes.length > 0) return;
    sentVersion.current = version;
    void command.run(readInput(), form.storageKey);
  }

  useEffect(() => {
    if (isPending || (isStale && version)) return;
    return subscribe({ formState: { values: true }, callback: clear });
  }, [subscribe, clear, isPending, isStale, version]);

  // An edit that lost a race goes again by itself, once the draft has taken in the other one.
  const sendAgain = useEffectEvent(send);
  useEffect(() => {
    if (isStale && !isPending && version !== sentVersion.current) sendAgain();
  }, [isStale, isPending, version]);

  return (
    <form
      className={className}
      aria-label={submit}
      onSubmit={(event) => {
        event.preventDefault();
        // React passes a dialog's events up to a form that the dialog was opened from.
        event.stopPropagation();
        send();
      }}
    >
      <ProblemsContext value={command.problems}>{children}</ProblemsContext>
      <div className="form-end">
        {!isPending && <Clashes clashes={clashes} onSettle={form.settle} />}
        <Prospect {...props} readInput={readInput} />
        <div className="actions">
          <BusyButton
            type="submit"
            className={props.isDangerous ? "danger" : "primary"}
            isPending={isPending}
            disabled={props.isDisabled || clashes.length > 0}
          >
            {submit}
          </BusyButton>
          {props.actions}
        </div>
      </div>
    </form>
  );
}

/** What sending the form would do, or what stands in its way and whether the GM can be asked. */
function Prospect<Values extends FieldValues, Input>(
  props: Props<Values, Input> & { readInput: () => Input },
): ReactNode {
  const { form, command, hasPreview, readInput } = props;
  const table = use(TableContext);
  const anchor = useRef<HTMLDivElement>(null);
  const [isFilled, setFilled] = useState(false);
  const values = useWatch({ control: form.control });
  useEffect(() => {
    setFilled(anchor.current?.closest("form")?.matches(":valid") ?? false);
  }, [values, props]);

  const isRefused = command.problems.length > 0;
  const isPreviewed = hasPreview && isFilled && !props.isDisabled;
  const changes = isPreviewed || isRefused ? command.changesOf(readInput()) : [];
  const preview = usePreview(isPreviewed && !command.isPending ? changes : []);
  const problems = isRefused ? command.problems : preview.problems;
  const mayAsk = table?.canPlay && !table.isGm && isForTheGm(changes, problems);
  return (
    <>
      <div ref={anchor} className="preview" aria-live="polite" aria-busy={!preview.isCurrent}>
        {!isRefused && <Outcomes outcomes={preview.outcomes} />}
        {!isRefused && !mayAsk && <Problems problems={problems} />}
      </div>
      {mayAsk && (
        <AskGm
          label={command.label}
          changes={changes}
          reasons={problems.map(({ message }) => message)}
          draftKey={form.storageKey}
          onAsked={props.onAsked}
        />
      )}
      <ProblemSummary problems={mayAsk ? [] : command.problems} />
    </>
  );
}
