import { AtrisError, type EngineDefinition, type Model } from '@atris/core';
import { listModels } from './menu.ts';
import { isOfFamily, resolveModel } from './models.ts';

type FamilyProfile = Pick<EngineDefinition, 'id' | 'models' | 'profileModel' | 'resolveModel' | 'listModels'>;

/** The parts of a profile that is named after one family of Claude models, and runs no other. */
export function familyProfile(family: string, pin: Model): FamilyProfile {
  return {
    id: family,
    models: [pin],
    profileModel: pin.id,
    resolveModel(name) {
      const id = resolveModel(name);
      if (isOfFamily(id, family)) return id;
      throw new AtrisError('usage', `${family} runs only ${family} models. For "${name}", use the claude engine.`);
    },
    listModels: async (machine) => (await listModels(machine)).filter((id) => isOfFamily(id, family)),
  };
}
