import { claude } from './claude.ts';
import { haiku } from './haiku.ts';

export { cli as claudeCli } from './claude.ts';
export { familyProfile } from './family-profile.ts';
export { claude, haiku };

export default [claude, haiku];
