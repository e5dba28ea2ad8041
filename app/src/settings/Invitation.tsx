import { Copy } from "lucide-react";
import { QRCodeSVG } from "qrcode.react";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { ROOT } from "../api/request.js";
import { Button } from "../parts/Button.js";
import { Dialog } from "../parts/Dialog.js";
import { Filter } from "../parts/filters.js";

const IS_LOCAL = /^(localhost|127\.[\d.]+|\[::1\])$/.test(ROOT.hostname);
const ADDRESS_KEY = "forgebook:address";

interface Props {
  label: string;
  token: string;
  onClose: () => void;
}

/** A new token as a link and a code. The API gives it only once, and it is stored nowhere. */
export function Invitation({ label, token, onClose }: Props): ReactNode {
  const [address, setAddress] = useState(() => localStorage.getItem(ADDRESS_KEY) ?? "");
  const link = `${rootOf(address)}#${new URLSearchParams({ token }).toString()}`;

  function changeAddress(typed: string): void {
    localStorage.setItem(ADDRESS_KEY, typed);
    setAddress(typed);
  }

  return (
    <Dialog title={`${label}'s link`} onClose={onClose}>
      <p>
        Let them scan this, or send them the link. It is shown only now, and whoever has it can act
        as them.
      </p>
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
      {IS_LOCAL && (
        <div className="notice warn stack tight">
          <p>
            Phones can't reach {ROOT.hostname}. Start Forgebook with <code>HOST=0.0.0.0</code>, and
            give this computer's address on your network.
          </p>
          <Filter
            label="Address"
            hint={`192.168.1.20:${ROOT.port}`}
            value={address}
            onChange={changeAddress}
          />
        </div>
      )}
      <div className="actions">
        {/* Browsers keep the clipboard from plain HTTP. */}
        {isSecureContext && (
          <Button
            className="primary"
            onClick={() => void navigator.clipboard.writeText(link).then(() => toast("Copied."))}
          >
            <Copy /> Copy the link
          </Button>
        )}
        <Button onClick={onClose}>Done</Button>
      </div>
    </Dialog>
  );
}

/** An address typed with no scheme or port has this page's. */
function rootOf(address: string): string {
  const typed = address.trim().replace(/\/$/, "");
  if (!typed) return ROOT.href;
  if (typed.includes("://")) return `${typed}/`;
  return `${ROOT.protocol}//${typed}${/:\d+$/.test(typed) || !ROOT.port ? "" : `:${ROOT.port}`}/`;
}
