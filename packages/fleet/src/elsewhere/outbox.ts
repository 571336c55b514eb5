import { randomUUID } from 'node:crypto';
import { AtrisError } from '@atris/core';
import type { PipelineSettings } from '@atris/pipeline';
import type { Draft } from '@atris/store';
import { createBranch, createCommit, treeOf } from '@atris/workspace';
import { type Attempt, failed } from '../attempt.ts';
import type { BuildSession } from '../build-session.ts';
import type { GitProject } from '../context.ts';
import type { Drafted, DraftOrder } from '../drafting.ts';
import { unproven } from '../verdicts.ts';
import type { Courier, CourierLine } from './courier.ts';
import { type DraftReply, type DraftRequest, travellingChoices } from './documents.ts';
import { Parcels, replyName, requestName } from './parcels.ts';

type Work = DraftOrder & { draft: Draft; check: string | undefined };

/** Has one build's drafts written on other machines, and brings each back as a local branch. */
export class Outbox {
  readonly #parcels: Parcels;
  readonly #line: CourierLine;

  constructor(parcels: Parcels, line: CourierLine) {
    this.#parcels = parcels;
    this.#line = line;
  }

  static async open(project: GitProject, courier: Courier, id: string, settings: PipelineSettings): Promise<Outbox> {
    if (settings.budget)
      throw new AtrisError('usage', 'A budget cannot be kept across machines; build here, or without the budget.');
    if (settings.isConfined)
      throw new AtrisError('usage', '--coordinator local keeps the work on this machine; leave it out, or build here.');
    const parcels = await Parcels.of(project.repository);
    return new Outbox(parcels, await courier.open({ id, repository: parcels.repositoryId }));
  }

  async write(session: BuildSession, attempt: Attempt, work: Work): Promise<Drafted> {
    const { repository } = attempt.project;
    const { draft, check, base } = work;
    const since = work.previous?.since ?? Date.now();
    const { machine, runs, failure, commit: theirs, ...facts } = await this.#exchange(session, attempt, work);
    work.runs.push(...runs);
    attempt.note(`Written on ${machine}.`);
    attempt.update({ runs: [...attempt.record.runs, ...runs.map(({ id }) => id)] });

    const tree = theirs && (await treeOf(repository, theirs));
    const commit = tree && (await createCommit(repository, { tree, parents: [base], message: attempt.commitMessage }));
    const branch = commit && (await createBranch(repository, attempt.branchName, commit));
    const { doubt, authors, isFinished } = facts;
    attempt.updateDraft(draft, { doubt, authors, isFinished, commit, branch, run: runs.at(-1)?.id ?? null });
    if (failure || !commit || !branch) return { draft, ending: failed(`On ${machine}: ${failure}`) };
    if (!check) return { draft, ending: unproven(attempt) };
    return { draft, submission: { draft: Object.assign(draft, { commit, branch }), check, since, workDir: null } };
  }

  close(): Promise<void> {
    return this.#line.close();
  }

  async #exchange(session: BuildSession, attempt: Attempt, work: Work): Promise<DraftReply> {
    const { base, earlier, check, draft } = work;
    const { signal, inbox } = session.liveTask(attempt.task.id);
    // The stored task, whose secrets are masked.
    const { id: task, title, packet, links, plan, revisions } = attempt.task;
    const { engine, model } = session.landing.pipeline.settings.worker;
    const request: DraftRequest = {
      task: { id: task, title, packet, links, plan, revisions },
      target: attempt.record.target,
      base,
      earlier,
      check,
      authors: draft.authors,
      choices: travellingChoices({ ...session.options, model }),
      guards: (await session.landing.pipeline.context.guards?.())?.guards ?? [],
    };
    const id = randomUUID();
    const names = [requestName(id)];
    inbox.close('is with another machine, which messages do not reach');
    await attempt.step('preparing', `${task}: sending it to another machine`);
    await this.#parcels.send(requestName(id), request, [base, ...(earlier ? [earlier.base, earlier.commit] : [])]);
    try {
      const onNotice = (message: string): unknown => attempt.onEvent({ type: 'notice', message });
      const tryNumber = await this.#line.send({ id, engine }, { signal, onNotice });
      const reply = await this.#parcels.receive<DraftReply>(replyName(id, tryNumber));
      for (let each = 1; each <= tryNumber; each += 1) names.push(replyName(id, each));
      return reply;
    } finally {
      await this.#parcels.discard(names);
    }
  }
}
