import type { Command } from '@oclif/core';
import Ask from './ask.ts';
import Build from './build.ts';
import Chat from './chat.ts';
import Collect from './collect.ts';
import Demo from './demo.ts';
import EngineAssign from './engine/assign.ts';
import EngineDoctor from './engine/doctor.ts';
import EngineHealth from './engine/health.ts';
import Engine from './engine/index.ts';
import EngineModels from './engine/models.ts';
import EngineNew from './engine/new.ts';
import EngineReset from './engine/reset.ts';
import EngineRoster from './engine/roster.ts';
import Fan from './fan.ts';
import Init from './init.ts';
import Land from './land.ts';
import Promote from './promote.ts';
import Run from './run.ts';
import RunsCancel from './runs/cancel.ts';
import Runs from './runs/index.ts';
import RunsPrune from './runs/prune.ts';
import RunsShow from './runs/show.ts';
import RunsWatch from './runs/watch.ts';
import TaskAdd from './task/add.ts';
import TaskList from './task/list.ts';
import TaskShow from './task/show.ts';
import Trust from './trust.ts';
import WarmStatus from './warm/status.ts';
import WarmStop from './warm/stop.ts';
import Which from './which.ts';

export const commands: Record<string, Command.Class> = {
  ask: Ask,
  build: Build,
  chat: Chat,
  collect: Collect,
  demo: Demo,
  engine: Engine,
  'engine:assign': EngineAssign,
  'engine:doctor': EngineDoctor,
  'engine:health': EngineHealth,
  'engine:models': EngineModels,
  'engine:new': EngineNew,
  'engine:reset': EngineReset,
  'engine:roster': EngineRoster,
  fan: Fan,
  init: Init,
  land: Land,
  promote: Promote,
  run: Run,
  runs: Runs,
  'runs:cancel': RunsCancel,
  'runs:prune': RunsPrune,
  'runs:show': RunsShow,
  'runs:watch': RunsWatch,
  'task:add': TaskAdd,
  'task:list': TaskList,
  'task:show': TaskShow,
  trust: Trust,
  'warm:status': WarmStatus,
  'warm:stop': WarmStop,
  which: Which,
};
