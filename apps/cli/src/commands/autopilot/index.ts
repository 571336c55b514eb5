import type { Command } from '@oclif/core';
import { AutopilotStatus, AutopilotStop } from './control.ts';
import Autopilot from './run.ts';

export const autopilotCommands: Record<string, Command.Class> = {
  autopilot: Autopilot,
  'autopilot:status': AutopilotStatus,
  'autopilot:stop': AutopilotStop,
};
