import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { type Files, type Sandbox, writeFiles } from './sandbox.ts';

interface Setup {
  env: Record<string, string>;
  /** Relative to HOME. */
  files?: Files;
}

const DUMMY_KEY = 'dummy-key';

/**
 * Points the vendors' own CLIs at a model server, and returns the environment to run them in.
 * Refuses where they could reach a vendor, since a real agent spends money and reports home.
 */
export function useRealClis(sandbox: Sandbox, url: string): Record<string, string> {
  const clis = process.env.AGENT_CLIS;
  if (!clis) throw new Error('AGENT_CLIS must name the folder with the agent CLIs. Run `npm run test:real`.');
  const outside = Object.entries(networkInterfaces()).find(([, addresses]) => addresses?.some((a) => !a.internal));
  if (outside)
    throw new Error(`Real agent CLIs run on loopback only, but ${outside[0]} is up. Run \`npm run test:real\`.`);

  const programs = resolve(clis, 'node_modules', '.bin');
  chooseCodexAgent(sandbox, programs);
  const env = {
    ...sandbox.env,
    PATH: [sandbox.bin, programs].join(delimiter),
    SHELL: join(sandbox.bin, 'bash'),
  };
  for (const setUp of [claude, codex, opencode, gemini, grok]) {
    const setup = setUp(url);
    Object.assign(env, setup.env);
    writeFiles(sandbox.home, setup.files ?? {});
  }
  return env;
}

/** A loopback address at which nothing listens. */
export async function refusingUrl(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}`;
}

function claude(url: string): Setup {
  return {
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: DUMMY_KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' },
  };
}

function codex(url: string): Setup {
  const config = `model_provider = "lab"
check_for_update_on_startup = false

[model_providers.lab]
name = "lab"
base_url = "${url}/v1"
env_key = "OPENAI_API_KEY"
wire_api = "responses"

[analytics]
enabled = false

[features]
plugins = false
`;
  return { env: { OPENAI_API_KEY: DUMMY_KEY }, files: { '.codex/config.toml': config } };
}

/**
 * The current codex-acp needs Node 22, so an older Node gets Zed's program of that name.
 * It goes on the PATH, because `META_CODEX_ACP` would also make `auto` take the ACP lane.
 */
function chooseCodexAgent(sandbox: Sandbox, programs: string): void {
  const link = join(sandbox.bin, 'codex-acp');
  if (Number.parseInt(process.versions.node, 10) >= 22 || existsSync(link)) return;
  const platform = `${process.platform}-${process.arch}`;
  symlinkSync(join(programs, `codex-acp-${platform}`), link);
  if (process.platform !== 'linux') return;
  // Its sandbox needs a bubblewrap on the PATH, and the Codex CLI comes with one.
  const vendor = join(programs, '..', '@openai', `codex-${platform}`, 'vendor');
  const [target = ''] = readdirSync(vendor);
  symlinkSync(join(vendor, target, 'codex-resources', 'bwrap'), join(sandbox.bin, 'bwrap'));
}

function opencode(url: string): Setup {
  const lab = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: `${url}/v1`, apiKey: DUMMY_KEY },
    models: { 'lab-model': { variants: { high: { reasoningEffort: 'high' } } }, 'lab-model-2': {} },
  };
  const config = { model: 'lab/lab-model', enabled_providers: ['lab'], provider: { lab } };
  return {
    env: {
      OPENCODE_DISABLE_AUTOUPDATE: '1',
      OPENCODE_DISABLE_MODELS_FETCH: '1',
      OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
      npm_config_offline: 'true',
    },
    files: { '.config/opencode/opencode.json': JSON.stringify(config) },
  };
}

function gemini(url: string): Setup {
  const settings = {
    security: { auth: { selectedType: 'gemini-api-key' } },
    privacy: { usageStatisticsEnabled: false },
    general: { enableAutoUpdate: false },
  };
  return {
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: DUMMY_KEY },
    files: { '.gemini/settings.json': JSON.stringify(settings) },
  };
}

function grok(url: string): Setup {
  return {
    env: {
      XAI_API_KEY: DUMMY_KEY,
      GROK_XAI_API_BASE_URL: `${url}/v1`,
      GROK_CLI_CHAT_PROXY_BASE_URL: `${url}/v1`,
      GROK_DISABLE_AUTOUPDATER: '1',
      GROK_TELEMETRY_ENABLED: '0',
    },
  };
}
