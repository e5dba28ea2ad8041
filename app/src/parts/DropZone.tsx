import { FileUp } from "lucide-react";
import type { ReactNode } from "react";

interface Props {
  label: string;
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
}

/** The browser's own file input, stretched over the zone, takes the drops, clicks and keys. */
export function DropZone({ label, onFiles, ...input }: Props): ReactNode {
  return (
    <label className="empty drop-zone">
      <FileUp />
      {label}
      <input
        {...input}
        type="file"
        onChange={({ target }) => {
          onFiles(Array.from(target.files ?? []));
          // So that the same file can be chosen again once it is mended.
          target.value = "";
        }}
      />
    </label>
  );
}
