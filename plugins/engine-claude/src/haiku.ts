import { defineEngine } from '@atris/core';
import { claude } from './claude.ts';
import { familyProfile } from './family-profile.ts';

export const haiku = defineEngine({
  ...claude,
  ...familyProfile('haiku', { id: 'claude-haiku-4-5', tier: 'fast', verified: '2026-09-23' }),
  title: 'Claude Haiku',
});
