import { join } from 'node:path';
import { AtrisError, asPlainPrompt, type EngineRequest, type Invocation, type RunContext } from '@atris/core';
import { maskProjectEnv } from './env-files.ts';
import { accessPolicy, promptPolicy } from './policy.ts';

const POLICY_FILE = 'policy.toml';

export function invoke(request: EngineRequest, context: RunContext): Invocation {
  const { prompt, resume } = request;
  const launch = launchFor(request, context, promptPolicy(prompt));
  return {
    ...launch,
    args: ['--output-format=stream-json', ...launch.args, ...(resume ? [`--resume=${resume}`] : [])],
    stdin: asPlainPrompt(prompt),
  };
}

/** The model and the permissions, which are the same on both lanes. */
export function launchFor(request: EngineRequest, context: RunContext, forPrompt = ''): Invocation {
  const { access, model } = request;
  // A resumed session falls back to the default model unless it is named again.
  const args = ['--skip-trust', ...(model ? [`--model=${model}`] : [])];
  const policyPath = join(context.scratchDir, POLICY_FILE);
  if (access.mode === 'unrestricted') {
    return {
      // `--policy` would replace the user's own policies.
      args: [...args, '--approval-mode=yolo', ...(forPrompt ? [`--admin-policy=${policyPath}`] : [])],
      env: { GEMINI_CLI_TRUST_WORKSPACE: 'true' },
      files: { [POLICY_FILE]: forPrompt },
    };
  }

  if (policyPath.includes(',')) {
    const reason = `Gemini CLI splits paths at commas, so it would run without the policy in ${policyPath}.`;
    throw new AtrisError('settings', `${reason} Use a folder with no comma in its path.`);
  }
  return {
    args: [...args, '--approval-mode=default', `--policy=${policyPath}`],
    // Settings load before `--skip-trust` takes effect. So the repository's hooks, MCP servers and tools stay out,
    // even in a folder that the user trusts, while GEMINI.md, which loads later, gets in.
    env: { ...maskProjectEnv(request, context.env), GEMINI_CLI_TRUST_WORKSPACE: 'false' },
    files: { [POLICY_FILE]: accessPolicy(access, request.askFirst) + forPrompt },
  };
}
