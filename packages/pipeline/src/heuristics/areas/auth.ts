import { PERSON, type Vocabulary } from './vocabulary.ts';

const ROLE = `
  (admin|administrator|owner|manager|moderator|mod|viewer|guest|intern|lead|contractor|employee|teacher|student|visitor|stranger|outsider|collaborator)s?,
  staff, support (agents?|team|reps?), any ?(one|body), every ?(one|body), any user, editors, non \\w+s,
  (regular|normal|ordinary|basic|anonymous|anon|deleted|banned|blocked|removed|disabled|suspended|deactivated|unverified|former|ex|fired|free|read only) ${PERSON}`;
const ACT =
  '(see|view|read|edit|delete|remove|access|open|download|reach|call|hit|get|change|modify|approve|post|publish|export|invite|use|promote|browse|create|manage|update)';

export const AUTH: Vocabulary = {
  area: 'auth',
  certain: `
    o?auth[nz\\d]?, (un|re|de)?authenticat*, (un)?authed, (un)?authori[sz]*, log(in|on|out)s?(?! shell),
    sign(in|on|out|up)s?, pass(word|wd|phrase|key|code)*, jwts?, jwks?, sso, saml, oidc, open ?id, ldap, scim,
    kerberos, pkce, [2m]fa, [th]?otps?, (two|multi|2|second) factor, (two|2) step verif*, magic links?, rbac, abac,
    iam, okta, cognito, keycloak, work ?os, entra, azure ad, active directory, nextauth, webauthn, fido2?, yubi ?keys?,
    omniauth, allauth, casbin, cancancan, [bs]crypt, argon ?2*, pbkdf2,
    (access|refresh|id|reset|session|api|bearer) tokens?, access control, impersonat*, (multi ?)?tenan(t|ts|cy),
    row level security, rls, (account|email) (takeover|recovery|verification), identity provider`,
  likely: `
    (log|logs|logged|logging) (me |them |\\w+s |people |everyone |back )?(in|into|out|off)(?! (the|a|an|what|every|each|all|json|plain|utc|production|prod|debug|console|verbose|stdout|files?)\\b),
    (?<!(the|a|minus|plus|dollar) )sign(s|ed|ing)? (me |them |\\w+s |people |everyone |back )?(in|out|up|on|into),
    sign (in|up) (page|form|flow|screen|button), (continue|connect) with (google|apple|git ?hub|facebook|microsoft),
    face ?id, touch ?id, biometric*, pw, perms, acls?, idp, clerk, passport, devise(?! an?\\b), pundit, bearer,
    remember me, lock(ed|s)? (\\w+ )?out, lockouts?, 40[13]s?, forbidden, access denied, permissions?, privileg*,
    sessions?(?! storage), (reset|invite|invitation|verification|confirmation|recovery|backup) (link|code|token)s?,
    (reset|verification) emails?, one time (code|link)s?, (admin|owner|staff|member)s? only, super ?(user|admin)s?,
    (is|as|become|becomes|themselves) (an )?admins?, (require|current) (user|admin|role), has role, service accounts?,
    only (\\w+ ){0,2}(admin|owner|manager|staff|member|moderator)s?, (route|admin) guards?,
    protected (route|page|endpoint)s?, without (an account|a token), (read only|write|admin|full) access, user roles?,
    role based, verify (their|your) email, (some ?one|some ?body) elses? (?!code|branch|pr|commit|repo|change)\\w+,
    (an)?other (user|customer|account|org|company|companie|person|people|patient)s \\w+,
    (as|to|from) (a|the) (different|wrong) (user|customer|account|person),
    (dont|doesnt|do not|does not) (own|belong to them), sign out, social (provider|auth)s?,
    (confirm|verify) (their|his|her) (email|phone|identity), (sms|email) codes?,
    (kicked|booted|bounced) (out|back|off), (their|his|her) own (data|records|\\w+s) only, only ~ their own,
    only (the |a |an )?(\\w+ ){1,4}(should|may|must|can) (be able|be allowed|${ACT}),
    (act|acting|view|log in) as (an? |another )?${PERSON}, (promot|elevat|escalat)* (him|her|them|it)sel(f|ves),
    (enter|type|change|reset|forgot)* (their|my|a|the|his|her) (pin|details again),
    (forgets?|remembers?|knows?) who (i am|they are), (another|different|wrong) (user|customer|account|person)s?,
    authenticator, who (can|is allowed to|has access),
    (has|have|had|get|gets|got|gain*|lose|loses|lost|keep|keeps) access, (delete|merge|link|lock|suspend)* ~ accounts?,
    (previous|another|other|wrong|different) ${PERSON} (data|records|info*|details|files|history|documents), admins,
    non admin, ownership check*, (check|verif)* ~ (owns?|ownership|belongs to), spnego, ntlm, ory, lucia, stytch,
    sanctum, (client|app) (id and )?secrets?, redirect uris?, personal access, device (code|flow),
    (stay|stays|staying|remain*) (signed|logged),
    (cant|cannot|unable to) get (back )?(in|into) (their|my|the) (account|app|dashboard|portal)s?,
    (get|got|gets|getting) in without, (wrong|old|blank|empty|any) (pin|code) ~ (works|accepted),
    (api|personal|service|magic|auth|csrf|invite) tokens?`,
  pairs: [
    [
      'tokens?, cookies?',
      `
        expir*, revok*, invalidat*, refresh*, rotat*, same ?site, http ?only, local ?storage, stolen, verif*, validat*,
        issu(ed|ing), headers?, scopes?, claims?, sign(ed|ing), forg*, lifetime, ttl, reus*, replay*, keychain,
        middleware`,
    ],
    [
      'roles?, scopes, access',
      `${ROLE}, grant*, revok*, restrict*, endpoints?, members?, assign*, polic(y|ies), deny, denied`,
    ],
    [
      ROLE,
      `
        (can|could|cant|cannot|able to|allowed to) (still |just |now |currently |only |also )?${ACT}(?! that),
        (shouldnt|should not|must not) (be able|be allowed|have access|${ACT}), restrict*,
        (stop|prevent|block)* ~ from \\w+ing`,
    ],
    [
      `
        each others?, (another|other|different|wrong|previous) ${PERSON}, (across|between|cross) ${PERSON},
        (isnt|arent|not) (theirs|mine|hers|his)`,
      `
        see, sees, seeing, saw, seen, view*, show*, access*, visible, leak*, bleed*, isolat*,
        (can|could) (read|edit|delete|download|open)`,
    ],
    [
      '(chang|edit|increment|guess|swap|tweak)* ~ (ids?|number) in the (url|request|link|address bar)',
      'see, get, gets, shows?, view, open, loads?, access',
    ],
    [
      '(failed|wrong|bad|incorrect) (attempts|tries|guesses), pin (screen|code|entry)',
      'lock*, throttl*, limit*, block*, accounts?',
    ],
    ['(filter|scop)* (by|to) (the )?(org|owner|account|company|workspace)*', 'not, arent, isnt, missing, every, all'],
    ['(lock|gate|protect|restrict|guard)*', 'admin, endpoints?, routes, dashboard, back office, internal'],
    [
      `(kicked|banned|removed|deleted|disabled|revoked|suspended|expired|former|ex) (${PERSON}|staff|links?|invites?)`,
      `still, keeps?, continues?, can`,
    ],
  ],
  hints: `
    admins?, accounts?, access(es|ed|ible)?, roles?, owner(s|ship)?, guests?, members(hip)?, private, identity,
    identities, grant*, revok*, tokens?, cookies?, expir*, invit*, trust(s|ed)?, bypass*, skips? ~ checks?, anonymous*,
    banned, deactivat*, suspended, allowed, any ?(one|body), no ?body, providers?, social, google, microsoft, facebook,
    redirect*, callback, state param*, consent, scope[sd], sms, codes, verif(y|ied|ication), confirm*(?= ~ emails?),
    (their|her|his) (email|details|phone), (user|org|account|owner) ids?, (share|shared|public) links?, stateless,
    middleware, guards?, polic(y|ies), removed from, isnt (hers|his|theirs), idle, directly,
    (routes?|endpoints?)(?= ~ (private|public|open)), unlock*, still (has|have|gets?|works), keeps? getting, devices,
    filtered by, (his|her|their) own, re enter, registration, register(ed|ing)?, usernames?, unprotected, restrict*,
    supposed to, shouldnt, (able|allowed) to, staff, employees?, moderators?, viewers?, logged, blocked, revoked,
    organi[sz]ations?, confidential`,
  unless: `
    tmux, zellij, repl, jupyter, chmod, chown, eacces, executable, permission denied, aria, a11y, accessibility,
    screen readers?, llms?, gpt*, context (window|limit), (system|assistant) (prompt|role), parser, ansible,
    conference, speakers?, workouts?, pomodoro, camera, microphone,
    (file|folder|directory|location|notification) permissions?, permission (bits|to), 0?[67][0-7][045], unix, linux,
    umask,
    (screen|terminal|shell|ssh|debug*|pairing|chat|agent|training|study|drawing|editing|browsing|practice|coding|claude|codex|spark|jam|recording|editor|vim|db|database|this|last|previous|our) sessions?,
    requests session, sqlalchemy, aiohttp, pytest, newsletter, logger, log level, console, meditation, timer, yoga,
    therapy, game session`,
  paths: `
    o?auth[nz\\d]?, authenticat*, authori[sz]*, (log|sign) ?(in|out), sign ?up, passwords?, passkeys?, jwt, sso, saml,
    oidc, ldap, mfa, totp, webauthn, rbac, acl, iam, permissions, tenan(t|ts|cy), sessions controller,
    (user|cookie) sessions?, (access|refresh) tokens?`,
};
