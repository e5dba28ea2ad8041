import type { Api } from "./api.js";

const OUTCOME = `events { day summary }
  reports { daysWorked daysIdle daysUnpaid spent { cp } earned { cp } completed warnings { message } }`;

export function pass(api: Api, campaignId: string, days: number, more = {}) {
  return api.must("passTime", { campaignId, days, ...more }, OUTCOME);
}

export async function startActivity(api: Api, input: object): Promise<string> {
  return (await api.must("startActivity", { name: "Odd jobs", ...input })).project.id;
}

export async function createOrder(api: Api, input: object): Promise<string> {
  return (await api.must("createStandingOrder", { name: "Rent", ...input })).standingOrder.id;
}
