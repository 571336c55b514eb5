export const LARGEST_FILE_BYTES = 1_000_000;
const LONGEST_MEAN_LINE = 400;

/** Never a project's own work, whether or not it ignores them. `memory/raw` holds engines' unreviewed output. */
export const SKIPPED_FOLDERS =
  'node_modules __pycache__ .venv .tox .git .atris .meta-runs .ssh .aws .gnupg .kube .docker memory/raw'.split(' ');

const IN_SKIPPED_FOLDER = new RegExp(`(?:^|/)(?:${SKIPPED_FOLDERS.join('|').replaceAll('.', '\\.')})/`);
const SECRET =
  /^(?:\.env(?:[._-].*)?|\.envrc|\.dev\.vars|_netrc|kubeconfig|\.(?:npmrc|pypirc|netrc|pgpass|htpasswd|git-credentials)|id_(?:rsa|dsa|ecdsa|ed25519).*|\.?(?:secrets?|credentials?|service[-_]account|client_secrets?)(?:(?:[._-].*)?\.(?:json|ya?ml|toml|ini|txt|properties|xml|csv))?)$|\.(?:env|pem|key|p12|pfx|jks|keystore|kdbx|ppk|p8|tfvars(?:\.json)?|tfstate(?:\.backup)?)$/i;
const GENERATED =
  /^(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$|(?:\.lock|\.min\.(?:js|css)|\.map|\.pb\.go|_pb2(?:_grpc)?\.py|\.generated\.\w+|\.tsbuildinfo)$/;
// atris writes it from the tasks, so it would match every task's own words.
const TASK_LIST = 'atris/TODO.md';
const BINARY = /\.(?:png|jpe?g|gif|ico|webp|svg|pdf|zip|gz|jar|wasm|so|o|a|pyc|class|mo|ttf|otf|woff2?|mp[34])$/i;

const GENERATED_NOTICE =
  /^\s*(?:\/\/|#|\/?\*|<!--|--|;).*(?:@generated\b|generated\b.*\bdo not (?:edit|modify)|do not (?:edit|modify)\b.*generated|(?:file (?:is|was|has been) |^\W*)auto(?:matically |-)?generated)/im;
// Headers may come before the key, or the quotes and signs with which code joins its lines.
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\n)+[\w+/]{20}|[\s\S]{0,300}?[A-Za-z\d+/]{60})/;

export function isSkippedPath(path: string): boolean {
  if (path === TASK_LIST) return true;
  const name = path.slice(path.lastIndexOf('/') + 1);
  return IN_SKIPPED_FOLDER.test(path) || SECRET.test(name) || GENERATED.test(name) || BINARY.test(name);
}

/** Binary, generated, minified, or holding a private key. */
export function isSkippedText(text: string): boolean {
  if (text.includes('\0') || GENERATED_NOTICE.test(text.slice(0, 500)) || PRIVATE_KEY.test(text)) return true;
  return text.length > 5000 && text.length / text.split('\n').length > LONGEST_MEAN_LINE;
}
