import type { SessionConfigOption } from '@agentclientprotocol/sdk';
import { type AcpInvocation, AtrisError, type EngineRequest } from '@atris/core';
import type { Channel } from '../warm/channel.ts';
import type { SessionMenu } from '../warm/protocol.ts';

/** Sets the session's mode, model and effort. Throws if one cannot be set, so that no prompt runs without it. */
export async function configureSession(
  host: Channel,
  menu: SessionMenu,
  { modes, carriesModel }: AcpInvocation,
  { model, effort }: EngineRequest,
): Promise<void> {
  let options = menu.configOptions ?? [];
  const optionFor = (category: string): SessionConfigOption | undefined =>
    options.find((option) => option.category === category) ?? options.find(({ id }) => id === category);
  const set = async (category: string, what: string, value: string): Promise<void> => {
    const option = optionFor(category);
    if (!option) throw new AtrisError('no-engine', `The agent has no way to be given ${what}.`);
    const params = { configId: option.id, value };
    // The efforts on offer depend on the model.
    options = (await host.request<SessionMenu | null>('session/set_config_option', params))?.configOptions ?? options;
  };

  if (model && !carriesModel) {
    if (menu.models && !optionFor('model')) await host.request('session/set_model', { modelId: model });
    else await set('model', 'a model', model);
  }
  if (effort && !carriesModel) await set('thought_level', 'an effort', effort);
  // Last, and on every turn: a change of model, or the agent itself, may have switched it.
  if (!modes?.length) return;
  const offered = menu.modes?.availableModes.map(({ id }) => id) ?? valuesOf(optionFor('mode'));
  const modeId = modes.find((mode) => offered.includes(mode));
  if (!modeId) throw new AtrisError('no-engine', `The agent has no mode "${modes[0]}", which this run's access needs.`);
  if (menu.modes) await host.request('session/set_mode', { modeId });
  else await set('mode', 'a mode', modeId);
}

function valuesOf(option: SessionConfigOption | undefined): string[] {
  if (option?.type !== 'select') return [];
  return option.options.flatMap((each) => ('options' in each ? each.options : [each])).map(({ value }) => value);
}
