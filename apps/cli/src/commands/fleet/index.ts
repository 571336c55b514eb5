import type { Command } from '@oclif/core';
import FleetCancel from './cancel.ts';
import FleetList from './list.ts';
import FleetLogs from './logs.ts';
import FleetSend from './send.ts';
import FleetWatch from './watch.ts';

export const fleetCommands: Record<string, Command.Class> = {
  fleet: FleetList,
  'fleet:cancel': FleetCancel,
  'fleet:logs': FleetLogs,
  'fleet:send': FleetSend,
  'fleet:watch': FleetWatch,
};
