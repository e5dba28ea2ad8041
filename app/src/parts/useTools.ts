import { useApi } from "../api/queries.js";
import type { Option } from "../forms/options.js";
import { type Tool, ToolsDocument } from "../generated/graphql.js";
import { capitalised, inWords } from "../words.js";

export function useTools(): { options: Option<Tool>[]; nameOf: (tool: Tool) => string } {
  const tools = useApi(ToolsDocument, {}, { isFixed: true }).data?.tools ?? [];
  const options = tools.map(({ tool, name }) => ({ value: tool, label: capitalised(name) }));
  return {
    options,
    nameOf: (tool) => options.find(({ value }) => value === tool)?.label ?? inWords(tool),
  };
}
