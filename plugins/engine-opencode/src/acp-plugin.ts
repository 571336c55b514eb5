import type { EngineRequest } from '@atris/core';
import { AGENTS } from './config.ts';

/** The plugin's notifications. */
export const STEP = '_atris/step';
export const MESSAGE = '_atris/message';
/** opencode asks only about a line that starts a program, and `> file` starts none. So each line is given one. */
export const ALWAYS_ASKED = 'true\n';

/**
 * The source of a plugin that makes `opencode acp` act as `opencode run` does. Left alone, it sends a model's first
 * effort unasked, swaps a configured model that it does not know for another, reports the usage of the last step
 * only, and never answers a subagent that asks for permission.
 */
export function acpPlugin({ access, askFirst, model, effort }: EngineRequest): string {
  const agent = access.mode === 'unrestricted' ? undefined : AGENTS[access.mode];
  return `const asked = ${JSON.stringify({ agent, askFirst, model, effort })};
const notify = (method, params) => process.stdout.write(JSON.stringify({ jsonrpc: '2.0', method, params }) + '\\n');

export default async ({ client }) => {
  const created = new Map();
  const isSubagent = (id) => Boolean(created.get(id)?.parentID);
  let defaults = {};
  return {
    async config(config) {
      const agent = config.agent?.[asked.agent ?? config.default_agent ?? 'build'];
      config.model = agent?.model ?? config.model;
      defaults = { model: config.model, variant: agent?.model && !asked.model ? agent.variant : undefined };
    },

    async 'chat.message'({ sessionID }, { message }) {
      if (isSubagent(sessionID)) return;
      message.model.variant = asked.effort ?? defaults.variant;
      if (asked.model || !defaults.model || !created.has(sessionID)) return;
      const [providerID, ...name] = defaults.model.split('/');
      Object.assign(message.model, { providerID, modelID: name.join('/') });
    },

    async 'tool.execute.before'({ tool }, { args }) {
      if (asked.askFirst && tool === 'bash') args.command = ${JSON.stringify(ALWAYS_ASKED)} + args.command;
    },

    async event({ event: { type, properties } }) {
      const { info, part, sessionID, id } = properties;
      if (type === 'session.created') created.set(info.id, info);
      if (type === 'message.part.updated' && part.type === 'step-finish')
        notify('${STEP}', { sessionId: part.sessionID, step: part });
      if (type === 'message.updated' && info.role === 'assistant' && !info.summary)
        notify('${MESSAGE}', { sessionId: info.sessionID, model: info.providerID + '/' + info.modelID, error: info.error });
      if (type === 'permission.asked' && !asked.agent && isSubagent(sessionID))
        await client.postSessionIdPermissionsPermissionId({ path: { id: sessionID, permissionID: id }, body: { response: 'once' } });
    },
  };
};
`;
}
