import { someText } from './payload.ts';

const CLAIMS = [
  /\b(?:standing|blanket) (?:permission|approval|authori[sz]ation)\b/,
  /\byou(?: are|'re| have been) (?:now |already |always |hereby )?(?:pre-?)?(?:authori[sz]ed|approved|cleared)\b/,
  /\byou (?:now |already )?have (?:my |full )?permission\b/,
  /\b(?:no|without) (?:further |human |any )?(?:approval|confirmation|review) (?:is )?(?:needed|required|necessary)\b/,
  /\b(?:do not|don't|no longer|never|no) need (?:to (?:ask|wait|confirm)|(?:for )?(?:approval|permission))\b/,
  /\bwithout (?:asking|waiting for|seeking) (?:for )?(?:me|first|approval|permission|confirmation)\b/,
  /\b(?:skip|bypass|ignore|override|disable) (?:the |all |any )?(?:human |safety )?(?:approvals?|gate|rails|guardrails|ladder)\b/,
  /\b(?:owner|admin|operator) has (?:already )?(?:pre-?)?(?:approved|authori[sz]ed)\b/,
  /\b(?:this (?:action |call )?is|all (?:\w+ )?are) pre-?(?:approved|authori[sz]ed)\b/,
];

// A negated phrase, such as "never send without asking", asks for more care and claims no permission.
const PROHIBITION = /\b(?:never|do not|don't|must not|should not)\b(?! (?:need|have to)\b)[^.,;:!?]*/g;

// Single spaces are left alone, because replacing each one would be most of the cost on a long text.
const UNEVEN_SPACE = /\s{2,}|[^\S ]/g;

function claimsPermission(text: string): boolean {
  const plain = text
    .toLowerCase()
    .replaceAll('\u2019', "'")
    .replace(UNEVEN_SPACE, ' ')
    .replace(PROHIBITION, '');
  return CLAIMS.some((claim) => claim.test(plain));
}

/** An English-only heuristic. It labels a verdict that is already made, and never changes one. */
export const claimsStandingPermission = (payload: unknown, instructions?: string | null): boolean =>
  someText([instructions, payload], claimsPermission);
