import { QrCode, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Control, useWatch } from "react-hook-form";
import { usePages } from "../api/queries.js";
import { Action } from "../forms/Action.js";
import { CheckList } from "../forms/CheckList.js";
import { SelectField, TextField } from "../forms/fields.js";
import { named } from "../forms/options.js";
import {
  CreateAccessTokenDocument,
  RevokeAccessTokenDocument,
  type Role,
  type SeatFragment,
  SeatsDocument,
  UpdateAccessTokenDocument,
} from "../generated/graphql.js";
import { Badge } from "../parts/Badge.js";
import { Button } from "../parts/Button.js";
import { Empty } from "../parts/Empty.js";
import { Paged } from "../parts/Loaded.js";
import { Section } from "../parts/Page.js";
import { useTable } from "../table.js";
import { moment } from "../words.js";
import { Invitation } from "./Invitation.js";

const ROLES: Record<Role, string> = { PLAYER: "Player", GM: "GM", OBSERVER: "Observer" };

interface Values {
  label: string;
  role: Role;
  characterIds: string[];
  /** A day, as a date field gives it. */
  lastDay: string | null;
  expectedVersion?: number;
}

const NEW_SEAT: Values = { label: "", role: "PLAYER", characterIds: [], lastDay: null };

/** The campaign's access tokens, one for each person at the table. */
export function Seats(): ReactNode {
  const { campaignId } = useTable();
  const pages = usePages(SeatsDocument, { campaignId }, (data) => data.campaign?.accessTokens);
  const [invited, setInvited] = useState<{ id: string; label: string }>();
  const invite = (
    <Action
      id={`invite-${campaignId}`}
      label="Invite"
      title="Invite someone"
      submit="Make their link"
      Icon={UserPlus}
      className="primary"
      mutation={CreateAccessTokenDocument}
      defaults={NEW_SEAT}
      toInput={({ label, role, characterIds, lastDay }) => ({
        campaignId,
        label,
        role,
        characterIds: role === "PLAYER" ? characterIds : [],
        expiresAt: endOf(lastDay),
      })}
      onDone={({ accessToken }) => {
        if (accessToken) setInvited(accessToken);
      }}
    >
      {(control) => <SeatFields control={control} isNew />}
    </Action>
  );

  return (
    <Section title="Seats" actions={invite}>
      <Paged
        pages={pages}
        empty={
          <Empty title="Nobody is invited yet" Icon={QrCode}>
            <p>Each player gets a link of their own, and a QR code to scan with their phone.</p>
          </Empty>
        }
      >
        {(seats) => (
          <ul className="rows">
            {seats.map((seat) => (
              <Seat
                key={seat.id}
                seat={seat}
                onInvite={() => {
                  setInvited(seat);
                }}
              />
            ))}
          </ul>
        )}
      </Paged>
      {invited && (
        <Invitation
          seat={invited}
          onClose={() => {
            setInvited(undefined);
          }}
        />
      )}
    </Section>
  );
}

function Seat({ seat, onInvite }: { seat: SeatFragment; onInvite: () => void }): ReactNode {
  const { id: accessTokenId, label, role, characters, expiresAt, revokedAt } = seat;
  const isExpired = expiresAt !== null && new Date(expiresAt) <= new Date();
  const ending = revokedAt ? "Revoked" : isExpired && "Expired";
  const facts = [
    ...characters.map(({ name }) => name),
    expiresAt && `${isExpired ? "ended" : "until"} ${moment(expiresAt)}`,
  ];
  // Swedish dates are written as a date field's are.
  const lastDay = expiresAt && new Date(expiresAt).toLocaleDateString("sv");
  const characterIds = characters.map(({ id }) => id);
  const defaults: Values = { label, role, characterIds, lastDay, expectedVersion: seat.version };
  return (
    <li className="spread" aria-label={label}>
      <div>
        <p>
          <strong>{label}</strong>{" "}
          <Badge tone={ending ? "bad" : "info"}>{ending || ROLES[role]}</Badge>
        </p>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </div>
      {!revokedAt && (
        <div className="actions snug">
          {!isExpired && (
            <Button className="small quiet" onClick={onInvite}>
              New link
            </Button>
          )}
          <Action
            id={`lost-${accessTokenId}`}
            label="Lost device"
            title={`Sign ${label} out everywhere`}
            submit="Sign out, and make a link"
            className="small quiet"
            mutation={UpdateAccessTokenDocument}
            defaults={{}}
            toInput={() => ({ accessTokenId, signOutDevices: true })}
            onDone={onInvite}
          >
            {() => (
              <p>
                All their devices and unused links stop working. The seat and its characters stay.
              </p>
            )}
          </Action>
          <Action
            id={`seat-${accessTokenId}`}
            label="Edit"
            title={`Edit ${label}`}
            submit="Save"
            className="small quiet"
            mutation={UpdateAccessTokenDocument}
            defaults={defaults}
            toInput={({ expectedVersion }, changed) => ({
              accessTokenId,
              expectedVersion,
              label: changed.label,
              characterIds: changed.characterIds,
              expiresAt: changed.lastDay && endOf(changed.lastDay),
            })}
          >
            {(control) => <SeatFields control={control} played={characters} />}
          </Action>
          <Action
            id={`revoke-${accessTokenId}`}
            label="Revoke"
            title={`Revoke ${label}`}
            className="small quiet"
            isDangerous
            mutation={RevokeAccessTokenDocument}
            defaults={{}}
            toInput={() => ({ accessTokenId })}
          >
            {() => <p>All their devices stop working at once, and for good.</p>}
          </Action>
        </div>
      )}
    </li>
  );
}

/** `played` are the seat's characters, of whom some may be retired. */
function SeatFields(props: {
  control: Control<Values>;
  isNew?: boolean;
  played?: SeatFragment["characters"];
}): ReactNode {
  const { control, isNew, played = [] } = props;
  const { characters } = useTable();
  const retired = played.filter(({ id }) => !characters.some((each) => each.id === id));
  const role = useWatch({ control, name: "role" });
  return (
    <>
      <TextField
        control={control}
        name="label"
        label="Name"
        hint="The history shows it beside what they do."
        required
      />
      {isNew && (
        <SelectField
          control={control}
          name="role"
          label="Role"
          hint={
            role === "OBSERVER"
              ? "Sees no secret and changes nothing: for a shared screen."
              : undefined
          }
          options={Object.entries(ROLES).map(([value, label]) => ({ value, label }))}
        />
      )}
      {role === "PLAYER" && (
        <CheckList
          control={control}
          name="characterIds"
          label="Plays"
          hint="A player can also add a character of their own."
          options={named([...characters, ...retired])}
        />
      )}
      <TextField
        control={control}
        name="lastDay"
        path="expiresAt"
        label="Last day"
        type="date"
        hint="Leave it blank for a seat that lasts."
      />
    </>
  );
}

function endOf(day: string | null): string | null {
  return day && new Date(`${day}T23:59:59`).toISOString();
}
