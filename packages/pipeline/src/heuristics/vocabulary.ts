import { type Phrases, phrases } from './text.ts';

export type Area = 'auth' | 'billing' | 'security' | 'migration' | 'architecture';

export interface Vocabulary {
  area: Area;
  /** One of these is enough: terms of the trade, vendors, protocols and symptoms. */
  certain: Phrases;
  /** Everyday words, which count only when the prompt also has a word from the second list. */
  pairs: readonly (readonly [Phrases, Phrases])[];
}

const PERSON =
  '(user|customer|client|account|member|org|organi[sz]ation|compan(y|ie)|team|person|people|patient|buyer)s?';
const STRANGER =
  '(any ?(one|body)|every ?(one|body)|any user|(regular|normal|ordinary|anonymous|deleted|banned|removed|disabled|suspended|deactivated|former|ex) \\w+|non \\w+|guests?|viewers?|strangers?|attackers?)';
const DATABASE =
  '(db|databases?|postgres*|pg|my ?sql|maria ?db|sqlite|mongo*|dynamo*|rds|aurora|cassandra|oracle|cockroach*)';

/** Harmless uses of the words below. They are masked before the search. */
export const LOOKALIKES = phrases(`
  (tmux|screen|terminal|shell|repl|debug*|pairing|chat|agent|conference|training|study|workout|spark|tf|jam|game|recording) sessions?,
  (this|last|previous|our) session, login shell, (llm|input|output|prompt|design|colou?r|lexer|parser|max|unexpected|context|theme) tokens?,
  tokens? (count*|usage|budget|limit|stream|kind|per), (aria|ansible) roles?, (cpu|processor|gpu|target|arm|arm64|x86|64|model|network|transformer) architectures?,
  architectures? (md|diagram), (file|folder|directory|execute|executable|unix|camera|location|notification|microphone) permissions?,
  hash ?(map|table|set)s?, (commit|git|content|url|file) hash*, (event|rxjs|observable|graph ?ql|store|mqtt|topic|redux|socket) subscriptions?,
  (battery|electric) charg*, in charge, git checkout, checkout (the \\w+ branch|main|master|branch), dependency injection,
  secret (santa|sauce|level), (zebra|colou?red|diagonal) stripes?, (function|method|type|email) signatures?,
  (cookie|cookies) (cutter|recipe), pay(ing)? (attention|off|down), (bird|data) plan`);

export const VOCABULARY: readonly Vocabulary[] = [
  {
    area: 'auth',
    certain: phrases(`
      o?auth[nz\\d]?, (un|re|de)?authenticat*, (un)?authori[sz]*, log(in|on|out)s?, sign(in|on|out|up)s?,
      (log|logs|logged|logging) (\\w+ )?(out|off)(?! the| of the loop), (log|logs|logged|logging) (back )?in(to)?(?! (the|a|json|production|prod)\\b),
      sign(s|ed|ing)? (\\w+ )?(in|out|up|on), pass(word|wd|phrase|key|code)*, jwts?, jwks?, sso, saml, oidc, open ?id, ldap,
      scim, kerberos, pkce, [2m]fa, t?otp, (two|multi|2|second) factor, magic links?, rbac, abac, acls?, iam, okta, cognito,
      keycloak, clerk, entra, active directory, passport, devise gem, nextauth, [bs]crypt, argon ?2*, pbkdf2, bearer,
      (access|refresh|id|reset|session|api) tokens?, access control, impersonat*, remember me, (multi ?)?tenan(t|ts|cy),
      row level security, rls, lock(ed)? ?out, reset (link|email)s?, (email|account) (verification|recovery|takeover),
      40[13]s?, (admin|owner)s? only, only (\\w+ )?(admin|owner|manager|staff)s?, super ?(user|admin)s?, is admin,
      (each others?|(some ?one|some ?body) elses?|(an)?other ${PERSON}|different ${PERSON}|wrong ${PERSON})(?<=s|user|customer|account) (\\w+ )?(data|orders?|accounts?|profiles?|records?|messages?|documents?|files|dashboards?|details|carts?|projects?|info*|address*|names?|emails?),
      (see|sees|seeing|saw|view|read|edit|delete|access|shows?|returns?) ~ ((an)?other|different|wrong) ${PERSON},
      ${STRANGER} ~ (can|could|able to) (still )?(see|view|read|edit|delete|access|open|download|reach|call|hit|get|change)`),
    pairs: [
      [
        phrases('sessions?, cookies?, tokens?'),
        phrases(`${PERSON}, expir*, revok*, invalidat*, refresh*, rotat*, redis, secure, same ?site, http ?only, local ?storage,
          timeout, idle, stolen, cookies? ~ sessions?, session (cookie|store|id|middleware|handling|manage*)s?, verif*, validat*`),
      ],
      [
        phrases('roles?, permissions?, privileges?, scopes, access'),
        phrases(`admins?, editors?, viewers?, owners?, guests?, grant*, revok*, restrict*, endpoints?, members?, staff,
          (user|team) (role|permission)s?, (role|permission) (check|system|model|based)s?`),
      ],
    ],
  },
  {
    area: 'billing',
    certain: phrases(`
      billing, bill(ed|able|s)?, payments?, invoic*, refund*, stripe, pay ?pal, braintree, adyen, paddle, chargebee, recurly,
      klarna, razorpay, mollie, revenue ?cat, lemon ?squeezy, (apple|google) pay, in app purchases?, pci, sepa, ach, iban, 3ds,
      chargebacks?, payouts?, payroll, paywall*, pro ?rat(e|ed|ion|ing|a), dunning, (over|under|double|sur) ?charg*, vat, gst,
      (sales )?tax(es)?, (credit|debit) cards?, card (number|detail|declin)*, coupons?, (promo|discount) codes?, ledger,
      (free|paid|pro|premium|annual|monthly|yearly|enterprise) (plan|tier|trial)s?, gift cards?, per seat, mrr`),
    pairs: [
      [
        phrases('charg(e|es|ed|ing), subscriptions?, checkout, paid, pay(s|ing)?, credits, renew*, trials?'),
        phrases(`${PERSON}, cards?, twice, plans?, cancel*, carts?, orders?, amounts?, prices?, (up|down)grad*, month*,
          webhooks?, money, flow, balances?, purchas*`),
      ],
      [
        phrases('prices?, pricing, discounts?, fees?, totals?, balances?, money, currenc(y|ies), wallets?'),
        phrases(
          'cents?, round(ed|ing|s)?, calculat*, carts?, orders, checkout, deduct*, withdraw*, transfer*, seats?, negative',
        ),
      ],
    ],
  },
  {
    area: 'security',
    certain: phrases(`
      security, (in)?secure(ly)?, vuln*, exploit*, cves?, ghsa, owasp, xss, [cx]srf, ssrf, xxe, rce, idor, sqli, redos, d?dos, cors,
      csp, hsts, injections?, cross site, clickjack*, (path|directory) traversal, open redirect, prototype pollution, zip slip,
      (buffer|heap) overflow, use after free, privilege escalation, pen ?test*, attack*, malicious, hack(ed|ers?), breach*,
      brute forc*, spoof*, phish*, hijack*, tamper*, untrusted, secrets?, credentials?, creds, (api|private|signing|access|ssh|aws) keys?,
      (en|de|unen)crypt*, cryptograph*, aes, rsa, hmac, m?tls, ssl, kms, vault, (un)?saniti[sz]*, pii, gdpr, hipaa, soc ?2, snyk,
      npm audit, (re|h)?captcha, constant time, firewall, script tags? ~ (runs?|execut*), arbitrary (code|files?|commands?),
      etc passwd, publicly (readable|accessible|writable|exposed), outages?, race conditions?, data (loss|corruption),
      (prod|production|site) is down`),
    pairs: [
      [
        phrases('certs?, certificates?, signatures?'),
        phrases('verif*, validat*, expir*, renew*, pin*, webhooks?, self signed'),
      ],
      [
        phrases('leak*, expos(ed|es|ing), plain ?text, hard ?coded, committed, redact*'),
        phrases('keys?, tokens?, env, emails, personal, private, sensitive, ssns?, phone numbers?, internet'),
      ],
      [
        phrases('user (input|supplied|provided|controlled), query (param|string)*, search box, request body'),
        phrases('sql, shell, eval, exec, inner html, concatenat*, (un)?escap*, interpolat*, pickle'),
      ],
    ],
  },
  {
    area: 'migration',
    certain: phrases(`
      migrat*, alembic, flyway, liquibase, backfill*, (alter|drop|create|truncate) table, ddl, foreign keys?, primary keys?,
      (unique|null|check) constraints?, schema (change|update)s?, (re)?shard*, cut ?over, (de)?normali[sz]e ~ tables?,
      (db|database|prisma) schema, schema (prisma|rb|sql),
      (move|moving|switch*|port|upgrad*|convert*|copy) ~ (from|to|off|onto) ${DATABASE}, upgrad* ${DATABASE}`),
    pairs: [
      [
        phrases(
          '(add|drop|remov|renam|chang|alter|split|merg|convert|widen|mak|creat|new|delet)* ~ (columns?|tables?|index|indexes)',
        ),
        phrases(`${DATABASE}, sql, schema, nullable, not null, varchar, bigint, jsonb, uuids?, existing (rows|records|data),
          prod, production, million, (?<!\\bthis )\\w+s table`),
      ],
    ],
  },
  {
    area: 'architecture',
    certain: phrases(`
      (re ?)?architect*, micro ?(service|frontend)s?, monolith*, event (sourc*|driven|bus), cqrs, hexagonal, domain driven, ddd,
      bounded contexts?, system design, (service|module|domain) boundar*, multi region, adr, service mesh, plugin system,
      (own|separate|standalone|independent) services?, decoupl*, high availability, horizontal* scal*, scal* horizontal*,
      (redesign|restructur|rethink|overhaul|rewrit|reorgani[sz]|rework)* ~ (backend|codebase|system|layer|platform|pipeline|monorepo|data model|(whole|entire) \\w+)`),
    pairs: [
      [
        phrases('(switch|mov|replac|convert|port|go)* ~ (from|to|with|into)'),
        phrases(
          'kafka, rabbit ?mq, grpc, graph ?ql, kubernetes, k8s, serverless, monorepo, message (queue|broker|bus)',
        ),
      ],
    ],
  },
];
