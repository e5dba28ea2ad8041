import type { MaterialEffectFragment } from "../generated/graphql.js";

export function describeEffect({ text, condition, minimumAmount }: MaterialEffectFragment): string {
  const needs = [condition, minimumAmount?.text].filter(Boolean).join(" and ");
  return needs ? `With ${needs}: ${text}` : text;
}
