import { useApolloClient } from "@apollo/client/react";
import { type ReactNode, useState } from "react";
import { useCommand } from "../api/useCommand.js";
import { fieldsOf } from "../forms/binding.js";
import { NumberField, OptionalField } from "../forms/fields.js";
import { ProblemsContext, ProblemSummary } from "../forms/Problems.js";
import {
  LogDowntimeDocument,
  type LogDowntimeInput,
  type ProjectFragment,
} from "../generated/graphql.js";

const FIELDS = new Set(["days", "goldSpent", "craftCheck"]);

export function LogDays({ project }: { project: ProjectFragment }): ReactNode {
  const client = useApolloClient();
  const [input, setInput] = useState<LogDowntimeInput>({ projectId: project.id, days: 1 });
  const { submit, isPending, problems } = useCommand(
    input,
    async (idempotencyKey) => {
      const { data } = await client.mutate({
        mutation: LogDowntimeDocument,
        variables: { input: { ...input, idempotencyKey } },
      });
      return data?.logDowntime;
    },
    () => {
      setInput({ projectId: project.id, days: input.days });
    },
  );

  const field = fieldsOf({ path: "", value: input, onChange: setInput });
  return (
    <ProblemsContext value={problems}>
      <form className="stack" onSubmit={submit} noValidate>
        <div className="fields">
          <NumberField label="Days worked" {...field("days")} />
          <OptionalField label="Gold spent" placeholder="e.g. 4 gp 5 sp" {...field("goldSpent")} />
          {project.craftCheckDc !== null && (
            <NumberField
              label={`Craft check (DC ${project.craftCheckDc})`}
              {...field("craftCheck")}
            />
          )}
          <button aria-busy={isPending}>Log days</button>
        </div>
        <ProblemSummary problems={problems.filter(({ path }) => !FIELDS.has(path.join(".")))} />
      </form>
    </ProblemsContext>
  );
}
