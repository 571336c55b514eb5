export { AtrisError, type AtrisEvent, isAtrisError, type Receipt, type RunEvent } from '@atris/core';
export type { FanResult, HostStatus, LaneListing, Promotion, SlotAnswer, WorkerStanding } from '@atris/dispatch';
export { type Answer, type Diagnosis, type EngineListing, type ModelMenu, PROMPT_LIMIT_BYTES } from '@atris/dispatch';
export type { BuildResult, BuildSubject, Courier, CourierLine, TaskResult, Ticket, Workshop } from '@atris/fleet';
export type { Definition, GroundedFile, Grounding, GroundOptions } from '@atris/grounding';
export type { PipelineChoices, Scope, TurnReport, TurnResult, UndoResult } from '@atris/pipeline';
export type { AssignRequest } from '@atris/roster';
export type { Cooling } from '@atris/selector';
export type {
  CheckRecord,
  Evidence,
  Judgement,
  Mission,
  MissionStatus,
  PermissionMode,
  Spending,
  Task,
  TaskEvent,
} from '@atris/store';
export type {
  AutopilotOptions,
  AutopilotRun,
  Leg,
  Member,
  MissionRun,
  MissionRunOptions,
  NewMission,
} from '@atris/team';
export { checkAgentsWork } from './agents-work.ts';
export * from './atris.ts';
export type { ConversationChoices } from './conversation/choices.ts';
export type { Approval, Conversation, Person, ScopeAnswer } from './conversation/conversation.ts';
export type * from './custom/custom.ts';
export * from './demo/demo.ts';
export type { FanOptions, RunPlace } from './fans.ts';
export type * from './fleet.ts';
export type { InitResult } from './init.ts';
export type * from './memory/project-memory.ts';
export type { Offer } from './offer.ts';
export type { RosterJob, RosterReport } from './rosters.ts';
export * from './scaffold/scaffold.ts';
export type { InstalledSkill, SkillOptions } from './skill/install-skill.ts';
export * from './tasks.ts';
export type { Turns } from './turns.ts';
export type { AtrisOptions } from './wiring.ts';
