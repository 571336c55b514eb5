export * from './build.ts';
export type { BuildSettings, Project } from './context.ts';
export { decideEveryday, lacksConsent } from './permissions.ts';
export { openProject } from './project.ts';
export type { BuildResult, TaskResult } from './result.ts';
export { slotWorktrees } from './slot-worktrees.ts';
export { looksLikeTaskId, mayBeTaskId } from './task-ids.ts';
export { addTask, listTasks, type NewTask, showTask } from './tasks.ts';
export { renderTodo, TODO_PATH } from './todo-view.ts';
