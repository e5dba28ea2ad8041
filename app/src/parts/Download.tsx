import { useMutation } from "@tanstack/react-query";
import { Download as DownloadIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { fetchRoute, saveFile } from "../api/files.js";
import { BusyButton } from "./Button.js";

interface Props {
  label: string;
  fileName: string;
  /** One of the server's routes, or a way to make the file. */
  from: string | (() => Promise<Blob>);
  className?: string;
}

export function Download({ label, fileName, from, className }: Props): ReactNode {
  const { mutate, isPending } = useMutation({
    mutationFn: async () => (typeof from === "string" ? (await fetchRoute(from)).blob() : from()),
    onSuccess: (contents) => {
      saveFile(fileName, contents);
    },
    onError: ({ message }) => toast.error(message),
  });
  return (
    <BusyButton
      className={className}
      isPending={isPending}
      onClick={() => {
        if (!isPending) mutate();
      }}
    >
      <DownloadIcon /> {label}
    </BusyButton>
  );
}
