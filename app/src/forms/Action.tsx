import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import type { Control, FieldValues } from "react-hook-form";
import { toast } from "sonner";
import { type CommandOptions, type Mutation, type Payload, useCommand } from "../api/useCommand.js";
import { BusyButton, Button } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { useParam } from "../parts/useParam.js";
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
  toInput: (values: Values) => NoInfer<Input>;
  /** The dialog's button, if it isn't `label` again. */
  submit?: string;
  isDangerous?: boolean;
  isWide?: boolean;
  children?: (control: Control<Values>, form: Draft<Values>) => ReactNode;
}

/** A button that asks for a command's details in a dialog. */
export function Action<Values extends FieldValues, Input extends object, Result extends Payload>(
  props: Props<Values, Input, Result>,
): ReactNode {
  const { id, label, Icon, className } = props;
  const [openId, setOpenId] = useParam("do");
  return (
    <>
      <Button
        className={className}
        aria-haspopup="dialog"
        onClick={() => {
          setOpenId(id);
        }}
      >
        {Icon && <Icon />}
        {label}
      </Button>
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
      close();
      onDone?.(payload);
    },
  });

  function close(): void {
    form.discard();
    onClose();
  }

  return (
    <Dialog title={title} isWide={props.isWide} onClose={close}>
      <Form
        form={form}
        command={command}
        toInput={props.toInput}
        submit={submit}
        isDangerous={props.isDangerous}
        actions={<Button onClick={close}>Close</Button>}
      >
        {props.children?.(form.control, form)}
      </Form>
    </Dialog>
  );
}

/** A button whose command needs no details. A refusal comes as a toast. */
export function QuickAction<Input extends object, Result extends Payload>(
  props: Common<Input, Result> & { input: NoInfer<Input>; isIconOnly?: boolean },
): ReactNode {
  const { label, title = label, Icon, className, input, isIconOnly } = props;
  const { run, isPending, problems } = useCommand(props.mutation, { ...props, label: title });
  const refusal = problems.map(({ message }) => message).join(" ");

  useEffect(() => {
    if (!refusal) return;
    const id = toast.error(refusal, { duration: 10_000 });
    return () => void toast.dismiss(id);
  }, [refusal]);

  return (
    <BusyButton
      className={className}
      aria-label={isIconOnly ? title : undefined}
      isPending={isPending}
      onClick={() => void run(input)}
    >
      {Icon && <Icon />}
      {!isIconOnly && label}
    </BusyButton>
  );
}
