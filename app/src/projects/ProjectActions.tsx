import type { ReactNode } from "react";
import { Action, QuickAction } from "../forms/Action.js";
import { SelectField, TextField } from "../forms/fields.js";
import { MemoField, NO_TEXT } from "../forms/MemoField.js";
import { named } from "../forms/options.js";
import {
  CancelProjectDocument,
  HandOverProjectDocument,
  JoinProjectDocument,
  LeaveProjectDocument,
  type ProjectFragment,
  RenameProjectDocument,
} from "../generated/graphql.js";
import { useTable } from "../table.js";

const LOOK = "small quiet";

const LEARNS_THE_TRAP = "Whoever plays them will learn how the trap works.";

function isOnTrap({ kind }: ProjectFragment): boolean {
  return kind === "TRAP" || kind === "REPAIR";
}

/** The steps that the API says are open to the viewer, and assisting. */
export function ProjectActions({ project }: { project: ProjectFragment }): ReactNode {
  const { characters } = useTable();
  const { id: projectId, name, nextActions, crafter, paid } = project;
  return (
    <>
      <Assisting project={project} />
      {nextActions.includes("RENAME") && (
        <Action
          id={`rename-${projectId}`}
          label="Rename"
          title={`Rename ${name}`}
          className={LOOK}
          mutation={RenameProjectDocument}
          defaults={{ name, expectedVersion: project.version }}
          toInput={(values) => ({ ...values, projectId })}
        >
          {(control) => <TextField control={control} name="name" label="Name" required />}
        </Action>
      )}
      {nextActions.includes("HAND_OVER") && (
        <Action
          id={`hand-over-${projectId}`}
          label="Hand over"
          title={`Hand over ${name}`}
          className={LOOK}
          mutation={HandOverProjectDocument}
          defaults={{ characterId: "" }}
          toInput={(values) => ({ ...values, projectId })}
        >
          {(control) => (
            <SelectField
              control={control}
              name="characterId"
              label="To"
              hint={isOnTrap(project) ? LEARNS_THE_TRAP : undefined}
              options={named(characters.filter(({ id }) => id !== crafter.id))}
              required
            />
          )}
        </Action>
      )}
      {nextActions.includes("CANCEL") && (
        <Action
          id={`cancel-${projectId}`}
          label="Cancel"
          title={`Cancel ${name}`}
          submit="Cancel the project"
          className={LOOK}
          isDangerous
          mutation={CancelProjectDocument}
          defaults={{ memo: NO_TEXT }}
          toInput={(values) => ({ ...values, projectId })}
        >
          {(control) => (
            <>
              <p>
                The days are lost.
                {paid.cp > 0 && ` Of the ${paid.text} paid, ${project.refundPercent}% comes back.`}
              </p>
              <MemoField control={control} />
            </>
          )}
        </Action>
      )}
    </>
  );
}

function Assisting({ project }: { project: ProjectFragment }): ReactNode {
  const { ownCharacters, actsFor, campaign, isGm } = useTable();
  const { id: projectId, name, crafter, assistants } = project;
  const free = ownCharacters.filter(
    ({ id }) => ![crafter, ...assistants].some((worker) => worker.id === id),
  );
  const hasRoom =
    project.kind !== "ACTIVITY" && assistants.length < campaign.houseRules.maxAssistants;
  const tellsSecret = isGm && isOnTrap(project);
  return (
    <>
      {hasRoom && free[0] && (
        <Action
          id={`assist-${projectId}`}
          label="Assist"
          title={`Assist with ${name}`}
          className={LOOK}
          mutation={JoinProjectDocument}
          defaults={{ characterId: tellsSecret ? "" : free[0].id }}
          toInput={(values) => ({ ...values, projectId })}
        >
          {(control) => (
            <SelectField
              control={control}
              name="characterId"
              label="Assistant"
              hint={`Each of their days is a day of progress too. ${tellsSecret ? LEARNS_THE_TRAP : ""}`}
              options={named(free)}
              required
            />
          )}
        </Action>
      )}
      {assistants
        .filter(({ id }) => actsFor(id) || actsFor(crafter.id))
        .map((assistant) => (
          <QuickAction
            key={assistant.id}
            label={`Release ${assistant.name}`}
            className={LOOK}
            mutation={LeaveProjectDocument}
            input={{ projectId, characterId: assistant.id }}
          />
        ))}
    </>
  );
}
