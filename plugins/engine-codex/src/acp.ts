import { join } from 'node:path';
import type { AcpInvocation, AcpLane, EngineRequest, Environment, RunContext } from '@atris/core';
import { createAcpReader } from './acp-reader.ts';
import { codexHome, fileWithRules, selectedProvider } from './config.ts';
import { flagsOf, setupFor } from './overrides.ts';

/** Two programs have this name: the current one, and Zed's older one. Each ignores what is meant for the other. */
export const acp: AcpLane = {
  binary: 'codex-acp',
  install: 'npm install -g @agentclientprotocol/codex-acp',
  avoid: () => 'its agent runs another copy of Codex, and may end a question at the first refused edit',
  usesOwnFiles: true,
  asksFirst: true,
  invoke,
  createReader: createAcpReader,
};

function invoke(request: EngineRequest, { env }: RunContext): AcpInvocation {
  refuseIfUnfit(request, env);
  const { overrides, prompt } = setupFor(request, env);
  // Zed's agent would drop the effort for a model that is newer than itself.
  const withEffort = { ...overrides, ...(request.effort && { model_supports_reasoning_summaries: true }) };
  // Only Zed's agent knows the policy that asks even when the model does not mean to leave the sandbox.
  const forZed = { ...withEffort, ...(request.askFirst && { approval_policy: 'untrusted' }) };
  // A helper that first starts during a turn counts as left running, and the warm process would be ended for it.
  const forCurrent = { ...overrides, features: { ...overrides.features, code_mode_prewarm: true } };
  // No `modes`: when Zed's agent is given one, it starts to ask for approval, or saves the project as trusted.
  return {
    // Zed's agent reads the flags, and the current one the variables.
    args: flagsOf(forZed),
    env: {
      CODEX_CONFIG: JSON.stringify(forCurrent),
      INITIAL_AGENT_MODE: request.access.mode === 'unrestricted' ? 'agent-full-access' : 'read-only',
    },
    dependsOn: ['auth.json', 'config.toml', '.env'].map((name) => join(codexHome(env), name)),
    carriesModel: true,
    // The agent trims a prompt before it looks for its own commands, but leaves a zero-width space.
    prompt: /^\s*\//.test(prompt) ? `\u200b${prompt}` : prompt,
  };
}

function refuseIfUnfit({ access, askFirst }: EngineRequest, env: Environment): void {
  if (access.mode === 'edit' && !askFirst)
    throw new Error("codex-acp cannot keep a build's writes out of the shared /tmp.");
  const rules = access.mode !== 'unrestricted' && fileWithRules(env);
  if (rules) throw new Error(`codex-acp cannot ignore ${rules}, whose rules may let a command out of the sandbox.`);
  if (env.CODEX_API_KEY && selectedProvider(env) === 'openai')
    throw new Error('codex-acp can use CODEX_API_KEY only by saving it over your login.');
}
