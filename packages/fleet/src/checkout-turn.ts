import {
  type CheckoutTurnOptions,
  Pipeline,
  type PipelineOptions,
  type TurnResult,
  takeTurn,
  type Workshop,
} from '@atris/pipeline';
import { Checker } from '@atris/workspace';
import type { BuildSettings, Project } from './context.ts';
import { EvidenceRuns } from './evidence.ts';
import { PlannedWork } from './planned-work.ts';
import { proofOf } from './proof.ts';
import { Chains } from './queue/chain.ts';
import { Prover } from './queue/prover.ts';
import { headline, workOf } from './task-spec.ts';
import { checkVerify } from './tasks.ts';

export interface DoOptions
  extends Omit<PipelineOptions, 'settings'>,
    Pick<CheckoutTurnOptions, 'limitsFor' | 'verify' | 'offerEveryday' | 'approve' | 'confirmScope' | 'earlier'> {
  pipeline: PipelineOptions['settings'];
  settings: BuildSettings;
  /** How many tasks of a plan run at once. */
  workers?: number;
}

/** One turn of the pipeline in the user's checkout, with the fleet's worktrees for its check and its plan. */
export async function doInCheckout(anywhere: Project, prompt: string, options: DoOptions): Promise<TurnResult> {
  const { settings, signal, verify = settings.verify } = options;
  const project = { ...anywhere, cwd: anywhere.root };
  checkVerify(project, verify);
  let checker: Checker | undefined;
  const workshop: Workshop = {
    async prove(turn, { repository, base, commit, files }, check) {
      checker ??= new Checker({ ...project, repository }, settings, signal);
      const bench = { project: { ...project, repository }, checker };
      const prover = new Prover(repository, checker, new Chains(repository, settings.protect));
      const entry = {
        task: turn.record.id,
        base,
        commit,
        check,
        work: workOf(prompt),
        message: 'A turn\n',
        isApproved: false,
        branch: null,
      };
      await turn.onEvent({
        type: 'step',
        stage: 'checking',
        label: `Checking a clean copy: ${project.secrets.mask(check)}`,
      });
      const evidence = new EvidenceRuns(bench, base, check);
      evidence.tryNewTests(entry, await prover.chains.changeOf(entry, files));
      return proofOf(bench, await prover.alone(entry, base, { sign: false }), evidence);
    },
    runPlan(order) {
      const names = {
        branch: `atris/turn-${order.turn.record.id.slice(-8)}`,
        message: `${project.secrets.mask(headline(prompt))}\n`,
      };
      return new PlannedWork({ ...project, repository: order.repository }, order, { ...options, ...names }).run();
    },
  };
  const pipeline = new Pipeline(project, { ...options, settings: options.pipeline });
  try {
    const { allow, quickVerify } = settings;
    return await takeTurn(pipeline, prompt, {
      ...options,
      workshop,
      verify,
      askedCheck: options.verify,
      quickVerify,
      allow,
      from: anywhere.cwd,
    });
  } finally {
    await Promise.all([checker?.close(), pipeline.close()]);
  }
}
