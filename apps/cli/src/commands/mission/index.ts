import type { Command } from '@oclif/core';
import MissionComplete from './complete.ts';
import MissionList from './list.ts';
import RunMission from './run.ts';
import MissionStart from './start.ts';
import MissionStatus from './status.ts';
import MissionStop from './stop.ts';
import MissionTick from './tick.ts';

export const missionCommands: Record<string, Command.Class> = {
  'mission:complete': MissionComplete,
  'mission:list': MissionList,
  'mission:run': RunMission,
  'mission:start': MissionStart,
  'mission:status': MissionStatus,
  'mission:stop': MissionStop,
  'mission:tick': MissionTick,
};
