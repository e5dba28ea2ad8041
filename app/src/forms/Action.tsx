import type { LucideIcon } from "lucide-react";
import { type ReactNode, use, useEffect } from "react";
import type { Control, FieldValues } from "react-hook-form";
import { toast } from "sonner";
import { isForTheGm } from "../api/changes.js";
import { type CommandOptions, type Mutation, type Payload, useCommand } from "../api/useCommand.js";
import { BusyButton, Button, OnceButton } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { useParam } from "../parts/useParam.js";
import { TableContext } from "../table.js";
import { AskGm } from "./AskGm.js";
import { Form } from "./Form.js";
import { type Draft, useDraft } from "./useDraft.js";

interface Common<Input, Result extends Payload> extends CommandOptions<Result> {
  mutation: Mutation<Input, Result>;
  /** Says what it does, and to what, where the button's `label` is only a verb. */
  title?: string;
  Icon?: LucideIcon;
  className?: string;
}

interface Props<Values extends FieldValues, Input, Result extends Payload> extends Common<
  Input,
  Result
> {
  /** Unique in the app. It names the open dialog in the URL, and its draft. */
  id: string;
  defaults: Values;
  toInput: (values: Values, changed: Partial<Values>) => NoInfer<Input>;
  /** The dialog's button, if it isn't `label` again. */
  submit?: string;
  isDangerous?: boolean;
  isWide?: boolean;
  /** Off for what moves no gold and no things, or is costly to try. An edit has none by default. */
  hasPreview?: boolean;
  children?: (control: Control<Values>, form: Draft<Values>) => ReactNode;
}

/** A button that asks for a command's details in a dialog. Closing it keeps what was typed. */
export function Action<Values extends FieldValues, Input extends object, Result extends Payload>(
  props: Props<Values, Input, Result>,
): ReactNode {
  const { id, label, Icon, className } = props;
  const [openId, setOpenId] = useParam("do");
  return (
    <>
      <OnceButton
        className={className}
        aria-haspopup="dialog"
        onClick={() => {
          setOpenId(id);
        }}
      >
        {Icon && <Icon />}
        {label}
      </OnceButton>
      {openId === id && (
        <ActionDialog
          {...props}
          onClose={() => {
            setOpenId(null);
          }}
        />
      )}
    </>
  );
}

function ActionDialog<Values extends FieldValues, Input extends object, Result extends Payload>(
  props: Props<Values, Input, Result> & { onClose: () => void },
): ReactNode {
  const { label, title = label, submit = label, onClose, onDone } = props;
  const form = useDraft(props.id, props.defaults);
  const command = useCommand(props.mutation, {
    ...props,
    label: title,
    onDone: (payload) => {
      finish();
      onDone?.(payload);
    },
  });

  function finish(): void {
    form.discard();
    onClose();
  }

  return (
    <Dialog title={title} isWide={props.isWide} onClose={onClose}>
      <Form
        form={form}
        command={command}
        toInput={props.toInput}
        submit={submit}
        isDangerous={props.isDangerous}
        hasPreview={props.hasPreview ?? !("expectedVersion" in props.defaults)}
        onAsked={finish}
        actions={
          <>
            <Button onClick={onClose}>Close</Button>
            {form.isChanged && (
              <Button className="quiet" onClick={form.discard}>
                Start over
              </Button>
            )}
          </>
        }
      >
        {props.children?.(form.control, form)}
      </Form>
    </Dialog>
  );
}

/** A button whose command needs no details. A refusal is a toast, unless the GM can be asked. */
export function QuickAction<Input extends object, Result extends Payload>(
  props: Common<Input, Result> & { input: NoInfer<Input>; isIconOnly?: boolean },
): ReactNode {
  const { label, title = label, Icon, className, input, isIconOnly } = props;
  const command = useCommand(props.mutation, { ...props, label: title });
  const table = use(TableContext);
  const changes = command.changesOf(input);
  const reasons = command.problems.map(({ message }) => message);
  const mayAsk = table?.canPlay && !table.isGm && isForTheGm(changes, command.problems);
  const refusal = mayAsk ? "" : reasons.join(" ");

  useEffect(() => {
    if (!refusal) return;
    const id = toast.error(refusal, { duration: 10_000 });
    return () => void toast.dismiss(id);
  }, [refusal]);

  return (
    <>
      <BusyButton
        className={className}
        aria-label={isIconOnly ? title : undefined}
        isPending={command.isPending}
        onClick={() => void command.run(input)}
      >
        {Icon && <Icon />}
        {!isIconOnly && label}
      </BusyButton>
      {mayAsk && (
        <Dialog title={title} onClose={command.clear}>
          <AskGm label={title} changes={changes} reasons={reasons} onAsked={command.clear} />
        </Dialog>
      )}
    </>
  );
}
