import { type NewBag, POLICY_OF_CLASS, Refusal } from '@tabgrid/core';

/** The name of the policy that a bag's settings ask for. */
export function policyFor({
  policy,
  serviceClass,
  deadline,
}: Pick<NewBag, 'policy' | 'serviceClass' | 'deadline'>): string {
  if (!serviceClass)
    return policy ?? (deadline === undefined ? 'wqr-psm' : POLICY_OF_CLASS.economy);
  if (deadline === undefined)
    throw new Refusal(
      `The class ${serviceClass} is for a bag with a deadline. Give one, such as 2h.`,
    );
  const chosen = POLICY_OF_CLASS[serviceClass];
  if (policy === undefined || policy.trim().toLowerCase() === chosen) return chosen;
  throw new Refusal(
    `The class ${serviceClass} means the policy ${chosen}, not ${policy}. Give a class or a policy.`,
  );
}
