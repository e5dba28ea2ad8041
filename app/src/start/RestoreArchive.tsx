import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { fetchRoute } from "../api/files.js";
import { NoAnswer, problemsOf } from "../api/problems.js";
import { refresh } from "../api/queries.js";
import { ProblemSummary } from "../forms/Problems.js";
import { DropZone } from "../parts/DropZone.js";
import { campaignPath } from "../table.js";

/** A restore takes no idempotency key, so the list of campaigns is the only answer. */
const LOST = [
  {
    message: "No answer came. If the archive arrived, its campaign will be listed above.",
    path: [],
  },
];

export function RestoreArchive(): ReactNode {
  const navigate = useNavigate();
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (body: File) => {
      const response = await fetchRoute("campaigns/import", { method: "POST", body });
      return (await response.json()) as { campaignId: string };
    },
    onSuccess: ({ campaignId }) => {
      toast("Restored. Earlier links don't open it, so invite the players again, under Table.", {
        duration: 15_000,
      });
      return navigate(campaignPath(campaignId));
    },
    onError: () => void refresh(),
  });
  return (
    <>
      <DropZone
        label={isPending ? "Restoring…" : "Drop an archive here, or choose one"}
        accept=".json"
        onFiles={([file]) => {
          if (file && !isPending) mutate(file);
        }}
      />
      <ProblemSummary problems={error instanceof NoAnswer ? LOST : problemsOf(error)} />
    </>
  );
}
