import type { Vocabulary } from './vocabulary.ts';

/** Outages, races and lost data are here too: they are high stakes, and no other area is nearer. */
export const SECURITY: Vocabulary = {
  area: 'security',
  certain: `
    security(?! (badge|md)), insecure*, vuln*, cves?, ghsa, cwe, owasp, xss, [cx]srf, ssrf, xxe, rce, idor, sqli,
    redos, ddos, cors, hsts, mitm, (sql|nosql|command|shell|code|html|script|header|template|prompt|ldap) injections?,
    cross site, clickjack*, toctou, (path|directory) traversal, open redirects?, prototype pollution, zip slip,
    (buffer|heap) over(flow|run)s?, use after free, denial of service, pen(etration)? ?test*, bug bounty, attackers?,
    malicious*, malware, phish*, untrusted, threat model*, credentials?, creds, (api|signing|aws|secret) keys?,
    (en|de|unen)crypt*, cryptograph*, aes, rsa, hmac, m?tls, ssl, kms, pii, gdpr, ccpa, hipaa, soc ?2, snyk, trivy,
    code ?ql, gitleaks, (npm|pnpm|yarn|pip|cargo) audit, log4shell, (re|h)?captcha, etc passwd, outages?,
    race conditions?, data (loss|corruption|breach|race)s?`,
  likely: `
    secure(ly)?, secrets?, exploit*, attacks?, hack(ed|ers?), breach*, compromised, spoof*, hijack*, tamper*, forged,
    harden*, injections?, injectable, (un)?saniti[sz]*, csp, waf, helmet, right to (be forgotten|erasure),
    (high|critical) severity, vault, firewall, ciphers?, nonces?, salt(ed|ing), pgp, gpg, exfiltrat*,
    (private|access|ssh|master|deploy) keys?, certs?, lets ?encrypt, advisor(y|ies), supply chain, timing safe, ssns?,
    phi, arbitrary (code|files?|commands?|sql|js|javascript|urls?), or 1 1, alert 1, onerror alert,
    script tags? ~ (runs?|execut*), dangerously set*, (runs?|running) as root,
    publicly (readable|accessible|writable|exposed), (to|from) the (whole |open |public )?(world|internet),
    (sensitive|personal) (data|info*|fields), deseriali[sz]* ~ (user|pickle), mass assignment, sandbox escape,
    parameteri[sz]* ~ (sql|quer*), (prod|production|sites?|everything|api) (is |has |went |goes |was )?(been )?down,
    sev ?[012], p0, incident, post ?mortem, (a|the) race(?! (car|track|results?)), racy,
    (read|write|overwrite|download|delete|run|runs|execute|executes) (any|whatever) (file|command|code|query|javascript|script|sql)s?,
    constant time, dependabot alerts?, zero day, backdoors?, ransomware, lock down, least privilege,
    (bots?|spammers) (are|keep), crafted,
    (dump|print|show|return|reveal)* ~ (environment variables|env vars) ~ (users?|public|page|response),
    error pages? (dump|leak|reveal)*,
    (past|drop|insert|go|goe|put|pass)* (right|straight|directly) (in|into|to) (the )?(order by|where|sql|query|shell|html|dom|eval),
    (any|all|wildcard) origins?, allow origin,
    (write|read|escape|access)* (files? )?outside (of )?the (\\w+ )?(dir|directory|folder|root|sandbox),
    debug (mode|true) ~ (prod|production),
    (took|takes|taking|brought|knocked) (down )?(prod|production|the site|the api|everything),
    (loses|losing|lost|corrupts|corrupted|corrupting) (\\w+ )?data, brute forc* (attack|protection|attempt)s?,
    timing attacks?, x frame options, (world|publicly) (readable|writable), semgrep, bandit, (sk|pk) live,
    verify false, (disabl|skip)* ~ (cert*|signature) (check|verif|validat)*`,
  pairs: [
    [
      'certificates?, (?<!(function|method|type) )signatures?, https',
      'verif*, validat*, expir*, renew*, pinning, webhooks?, self signed, enforc*, force',
    ],
    [
      `
        leak*, printed, logged, in (the |our |ci )?logs, in (the )?(repo|bundle|url), expos(ed|es|ing), plain ?text,
        clear ?text, hard ?coded, committed, pushed, redact*, mask*, scrub*, rotat*, revok*, public`,
      `
        keys?, tokens?, env, (home|ip) addresses, emails, email addresses, private, sensitive, phone numbers?,
        stack traces?, buckets?, connection strings?`,
    ],
    [
      `
        user (input|supplied|provided|controlled|content), query (param|string)*, search (box|field),
        req(uest)? (body|query|params), (straight|directly) into, file ?names?, comments?, bio, uploads?`,
      `
        raw sql, sql (string|query), eval, exec, os system, shell true, inner html, unescaped, pickle, raw html,
        executes?, executed, script tags?, outside (of )?the`,
    ],
    ['concat*, f strings?, interpolat*', 'sql, query, where clause, shell command'],
    ['md5, sha ?1, math random', 'stored?, broken, weak, tokens?, codes, users?'],
    [
      'fetch*, requests?, urls?',
      'internal (address|ip|host|network|service)*, metadata (endpoint|service), private ips?',
    ],
    ['rate limit*, throttl*, block*, stop, prevent', 'bots?, abus*, enumerat*, spamm*, brute forc*, guess*'],
    [
      `
        at (once|the same (time|moment)), simultaneous*, concurrent*, in parallel,
        two (workers|threads|requests|users|people)`,
      `
        (same|last) (job|row|seat|slot|record|item), overwrit*, wrong, both, twice, double, duplicates?, lost,
        oversell*, corrupt*, negative`,
    ],
    [
      `(un)?escap*, inject*, put(s|ting)?, past(e|es|ed|ing), typ(e|es|ed|ing)`,
      `(html|javascript|scripts?|sql) (in|into) (it|the|their|a), before render*, user input`,
    ],
    [
      `deleted, wiped, lost, losing, corrupt*, overwr(ote|itten), vanish*, disappear*`,
      `prod, production, (customer|user)s? (data|records|files), backups?`,
    ],
  ],
  hints: `
    (un)?safe(ly)?, dangerous, risk(s|y)?, protect*, trust(s|ed)?, expos(e|ed|es|ing), leak(s|ed|ing)?, public(ly)?,
    abus*, bypass*, researchers?, severity, critical, audit(or|ors)?, scann(er|ers), flagged, complian*, privacy,
    scrub*, redact*, (un)?escap(e|ed|ing), upload*, php, exe, eval, pickle, yaml load, inner html, iframes?,
    (any|whatever) (domain|url|site|file|javascript|script|html|command|origin)s?, runs (whatever|any),
    any ?(one|body), no ?body, (the|a|our) key, backups?, root, sudo, 0 0 0 0, allow ?list*, white ?list*,
    (peoples|users|customers) (\\w+ )?(address|email|name|number)*, openssl, sandbox*, steal*, stolen, suspicious,
    bots?, 50[0234]s?, (prod|production), since the deploy, (whole|entire) (api|site), on call, paged, urgent*, wiped,
    corrupt*`,
  unless: `
    (dependency|constructor|field|property) injection, angular, spring, obsidian, memory leak, santa, sauce,
    hacker news, hackathon, badges?, algorithm, chess, flaky, llms?, token counts?`,
  paths: 'security, secrets?, credentials?, crypto, (en|de)crypt*, csrf, xss, cors, csp, tls, saniti[sz]*',
};
