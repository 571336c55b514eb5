import { commands as mcpCommands } from '@atris/plugin-mcp';
import type { Command } from '@oclif/core';
import Ask from './ask.ts';
import { autopilotCommands } from './autopilot/index.ts';
import Build from './build.ts';
import Chat from './chat.ts';
import Collect from './collect.ts';
import { customFileCommands } from './custom/index.ts';
import Demo from './demo.ts';
import Do from './do.ts';
import EngineAssign from './engine/assign.ts';
import EngineDoctor from './engine/doctor.ts';
import EngineHealth from './engine/health.ts';
import Engine from './engine/index.ts';
import EngineModels from './engine/models.ts';
import EngineNew from './engine/new.ts';
import EngineReset from './engine/reset.ts';
import EngineRoster from './engine/roster.ts';
import { RosterConfirm, RosterSession, RosterSessionClear } from './engine/roster-upkeep.ts';
import Fan from './fan.ts';
import { fleetCommands } from './fleet/index.ts';
import Ground from './ground.ts';
import Init from './init.ts';
import Land from './land.ts';
import { memoryCommands } from './memory/index.ts';
import { missionCommands } from './mission/index.ts';
import Promote from './promote.ts';
import Repl from './repl.ts';
import Replay from './replay.ts';
import Run from './run.ts';
import RunsCancel from './runs/cancel.ts';
import Runs from './runs/index.ts';
import RunsPrune from './runs/prune.ts';
import RunsShow from './runs/show.ts';
import RunsWatch from './runs/watch.ts';
import Schema from './schema.ts';
import SkillInstall from './skill.ts';
import TaskAccept from './task/accept.ts';
import TaskAdd from './task/add.ts';
import TaskAfter from './task/after.ts';
import TaskApprove from './task/approve.ts';
import TaskClaim from './task/claim.ts';
import TaskDelegate from './task/delegate.ts';
import TaskDone from './task/done.ts';
import TaskEvents from './task/events.ts';
import TaskImport from './task/import.ts';
import TaskList from './task/list.ts';
import TaskNext from './task/next.ts';
import TaskPlan from './task/plan.ts';
import TaskReady from './task/ready.ts';
import TaskRender from './task/render.ts';
import TaskRevise from './task/revise.ts';
import TaskSay from './task/say.ts';
import TaskShow from './task/show.ts';
import TeamList from './team/list.ts';
import MemberRun from './team/member-run.ts';
import { TeamPark, TeamUnpark } from './team/parking.ts';
import Trust from './trust.ts';
import Undo from './undo.ts';
import WarmStatus from './warm/status.ts';
import WarmStop from './warm/stop.ts';
import Which from './which.ts';
import Worker from './worker.ts';

export const commands: Record<string, Command.Class> = {
  ask: Ask,
  build: Build,
  chat: Chat,
  collect: Collect,
  demo: Demo,
  do: Do,
  engine: Engine,
  'engine:assign': EngineAssign,
  'engine:doctor': EngineDoctor,
  'engine:health': EngineHealth,
  'engine:models': EngineModels,
  'engine:new': EngineNew,
  'engine:reset': EngineReset,
  'engine:roster': EngineRoster,
  'engine:roster:confirm': RosterConfirm,
  'engine:roster:session': RosterSession,
  'engine:roster:session:clear': RosterSessionClear,
  fan: Fan,
  ground: Ground,
  init: Init,
  land: Land,
  promote: Promote,
  repl: Repl,
  replay: Replay,
  run: Run,
  runs: Runs,
  'runs:cancel': RunsCancel,
  'runs:prune': RunsPrune,
  'runs:show': RunsShow,
  'runs:watch': RunsWatch,
  schema: Schema,
  'skill:install': SkillInstall,
  'task:accept': TaskAccept,
  'task:add': TaskAdd,
  'task:after': TaskAfter,
  'task:approve': TaskApprove,
  'task:claim': TaskClaim,
  'task:delegate': TaskDelegate,
  'task:done': TaskDone,
  'task:events': TaskEvents,
  'task:import': TaskImport,
  'task:list': TaskList,
  'task:next': TaskNext,
  'task:plan': TaskPlan,
  'task:ready': TaskReady,
  'task:render': TaskRender,
  'task:revise': TaskRevise,
  'task:say': TaskSay,
  'task:show': TaskShow,
  team: TeamList,
  'team:park': TeamPark,
  'team:unpark': TeamUnpark,
  'member:run': MemberRun,
  trust: Trust,
  undo: Undo,
  'warm:status': WarmStatus,
  'warm:stop': WarmStop,
  which: Which,
  worker: Worker,
  ...customFileCommands,
  ...fleetCommands,
  ...memoryCommands,
  ...missionCommands,
  ...autopilotCommands,
  // Found at run time, this plugin would load oclif and the sdk again, file by file, for most of a second.
  ...mcpCommands,
};
