export type { Tier } from '@atris/core';
