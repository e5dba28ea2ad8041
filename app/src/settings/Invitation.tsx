import { useQuery } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { type ReactNode, useId, useState } from "react";
import { toast } from "sonner";
import { useApi } from "../api/queries.js";
import { request } from "../api/request.js";
import { ROOT } from "../api/root.js";
import { AddressesDocument, CreateSignInCodeDocument } from "../generated/graphql.js";
import { Button } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { Loaded } from "../parts/Loaded.js";
import { moment } from "../words.js";

const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(ROOT.hostname);

interface Props {
  /** Left out for another device of the user's own. */
  seat?: { id: string; label: string };
  onClose: () => void;
}

/** A new link that signs one device in. */
export function Invitation({ seat, onClose }: Props): ReactNode {
  const made = useQuery({
    // Each opening of the dialog makes one code, and no refresh makes another.
    queryKey: ["code", useId()],
    queryFn: () => request(CreateSignInCodeDocument, { input: { accessTokenId: seat?.id } }),
    meta: { isKept: true },
    staleTime: Infinity,
    gcTime: 0,
  });
  return (
    <Dialog title={seat ? `${seat.label}'s link` : "Add a device"} onClose={onClose}>
      <Loaded query={made}>
        {({ createSignInCode: { code, expiresAt, problems } }) =>
          code && expiresAt ? (
            <Link code={code} expiresAt={expiresAt} />
          ) : (
            <p className="problems" role="alert">
              {problems[0]?.message}
            </p>
          )
        }
      </Loaded>
      <div className="actions">
        <Button onClick={onClose}>Done</Button>
      </div>
    </Dialog>
  );
}

function Link({ code, expiresAt }: { code: string; expiresAt: string }): ReactNode {
  const networkUrls = useApi(AddressesDocument, {}).data?.server.networkUrls;
  const [chosen, choose] = useState<string>();
  const addresses = IS_LOCAL ? networkUrls : [];
  if (!addresses) return null;
  const link = `${chosen ?? addresses[0] ?? ROOT.href}#${new URLSearchParams({ code }).toString()}`;
  return (
    <>
      <p>Scan this, or send the link. It signs in one device, until {moment(expiresAt)}.</p>
      <QRCodeSVG
        className="qr"
        value={link}
        size={224}
        marginSize={4}
        title="The link as a QR code"
      />
      <label className="field">
        Link
        <input
          readOnly
          value={link}
          onFocus={({ target }) => {
            target.select();
          }}
        />
      </label>
      {addresses.length > 1 && (
        <label className="field">
          This computer's address
          <select
            value={chosen}
            onChange={({ target }) => {
              choose(target.value);
            }}
          >
            {addresses.map((address) => (
              <option key={address}>{address}</option>
            ))}
          </select>
        </label>
      )}
      {IS_LOCAL && addresses.length === 0 && (
        <p className="notice warn">
          Only this computer can open the link. For phones, start Forgebook with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
      {/* Browsers keep the clipboard from plain HTTP. */}
      {isSecureContext && (
        <Button
          className="primary"
          onClick={() => void navigator.clipboard.writeText(link).then(() => toast("Copied."))}
        >
          <Copy /> Copy the link
        </Button>
      )}
    </>
  );
}
