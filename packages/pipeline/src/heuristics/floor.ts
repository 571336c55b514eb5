import { phrases, wordsOf } from './text.ts';
import { type Area, LOOKALIKES, VOCABULARY } from './vocabulary.ts';

/** Why a turn must not run below the precise tier. */
export interface Floor {
  area: Area;
  /** The words of the prompt, or the path, that set it. */
  evidence: string;
}

export function floorOfText(text: string): Floor | undefined {
  const words = LOOKALIKES.mask(wordsOf(text));
  for (const { area, certain } of VOCABULARY) {
    const evidence = certain.find(words);
    if (evidence) return { area, evidence };
  }
  for (const { area, pairs } of VOCABULARY) {
    for (const [terms, cues] of pairs) {
      const term = terms.find(words);
      const cue = term && cues.find(words);
      if (cue) return { area, evidence: cue.includes(term) ? cue : `${term}, ${cue}` };
    }
  }
  return undefined;
}

const NOT_PRODUCT_CODE = phrases(`
  docs?, documentation, tests?, specs?, e2e, fixtures?, mocks?, examples?, stories, testdata, node modules,
  (mdx?|rst|txt|s?css|svg|png|jpe?g|snap)$`);

/** Narrower than the words for prompts: a path has no context to tell one `session.ts` or `token.ts` from another. */
const PATH_WORDS: readonly (readonly [Area, ReturnType<typeof phrases>])[] = [
  [
    'auth',
    phrases(`o?auth[nz\\d]?, authenticat*, authori[sz]*, (log|sign) ?(in|out), sign ?up, passwords?, passkeys?, jwt, sso, saml,
      oidc, ldap, mfa, totp, rbac, acl, iam, tenan(t|ts|cy), sessions controller, (user|cookie) sessions?, (access|refresh) tokens?`),
  ],
  ['billing', phrases('billing, payments?, invoic*, refunds?, stripe, pay ?pal, payouts?, payroll, ledger, paywall')],
  [
    'security',
    phrases('security, secrets?, credentials?, crypto, (en|de)crypt*, csrf, xss, cors, csp, tls, saniti[sz]*'),
  ],
  ['migration', phrases('migrat*, alembic, flyway, liquibase, backfill*, schema (prisma|rb|sql)$')],
  ['architecture', phrases('architecture')],
];

/** The floor that the files of a code search imply. Docs, tests and assets do not count. */
export function floorOfFiles(paths: readonly string[]): Floor | undefined {
  for (const path of paths) {
    const words = wordsOf(path);
    if (NOT_PRODUCT_CODE.find(words)) continue;
    const area = PATH_WORDS.find(([, terms]) => terms.find(words))?.[0];
    if (area) return { area, evidence: path };
  }
  return undefined;
}
