export { recoverInterrupted } from '../save-work.ts';
export { type Acting, actorOf } from './actor.ts';
export { claimNext, claimTask } from './claims.ts';
export { createTask, delegateTask, type TaskRequest } from './create.ts';
export { isSatisfied, setDependencies } from './dependencies.ts';
export { type ImportResult, importChecklist } from './import.ts';
export { approvePlan, writePlan } from './plans.ts';
export * from './reading.ts';
export { acceptTask, finishTask, noteTask, readyTask, reviseTask } from './review.ts';
