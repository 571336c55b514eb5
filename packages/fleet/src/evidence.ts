import type { CheckRecord, Evidence } from '@atris/store';
import { commitEdits, type SideCheck, treeOf } from '@atris/workspace';
import type { Change } from './queue/chain.ts';
import type { Entry, Verdict } from './queue/entry.ts';
import type { LandingSession } from './session.ts';

// A check that takes longer is not worth a wait for a free slot, when it can change no outcome.
const QUICK_CHECK_MS = 1000;

export type Bench = Pick<LandingSession, 'project' | 'checker'>;

/** The checks that say what a passing change has shown. They run beside the engine and beside the landing. */
export class EvidenceRuns {
  readonly check: string;
  readonly #bench: Bench;
  readonly #base: Promise<SideCheck>;
  #newTests: Promise<SideCheck> | undefined;
  #baseIsRed = false;

  constructor(bench: Bench, base: string, check: string) {
    this.#bench = bench;
    this.check = check;
    this.#base = checkOf(bench, base, check);
    this.#base
      .then(({ result }) => result)
      .then(
        (result) => {
          this.#baseIsRed = isRed(result);
        },
        () => {},
      );
  }

  /** Where the base is red, they could add nothing. */
  tryNewTests({ base, check }: Entry, { examination }: Change): void {
    if (examination.newTests.length === 0 || this.#baseIsRed) return;
    const step = { edits: examination.newTests, message: 'The new tests on the old code\n' };
    this.#newTests = commitEdits(this.#bench.project.repository, base, [step]).then(([commit]) =>
      checkOf(this.#bench, String(commit?.id), check),
    );
    this.#newTests.catch(() => {});
  }

  async evidenceOf(
    { checked, checks, altered, sharesCredit }: Verdict & { kind: 'proven' },
    approvedBy: string | null,
  ): Promise<Evidence> {
    const isSlow = checks.some(({ elapsedMs }) => elapsedMs > QUICK_CHECK_MS);
    const resultOf = async (starting: Promise<SideCheck> | undefined): Promise<CheckRecord | null> => {
      const side = await starting;
      return !side || (isSlow && side.dropIfWaiting()) ? null : side.result;
    };
    const base = await resultOf(this.#base).catch(() => null);
    const newTests = isRed(base) ? null : await resultOf(this.#newTests).catch(() => null);
    const facts = { tree: checked.tree, altered, approvedBy, base, newTests };
    const isFlaky = [...checks, base, newTests].some((check) => check?.flake);
    if (isFlaky || (sharesCredit && isRed(base))) return { kind: 'green', red: null, ...facts };
    if (isRed(base) || isRed(newTests))
      return { kind: 'red-to-green', red: isRed(base) ? 'base' : 'new-tests', ...facts };
    return { kind: base?.status === 'passed' ? 'still-green' : 'green', red: null, ...facts };
  }

  /** For a task that will not need them. */
  drop(): void {
    for (const side of [this.#base, this.#newTests])
      side?.then(
        (each) => each.dropIfWaiting(),
        () => {},
      );
  }
}

export async function checkOf({ project, checker }: Bench, id: string, command: string): Promise<SideCheck> {
  return checker.onTheSide({ id, tree: await treeOf(project.repository, id) }, command);
}

/** The same exit code and the same words, whatever the times and folders in them. */
export function failsTheSameWay(one: CheckRecord, other: CheckRecord): boolean {
  const words = ({ output }: CheckRecord): string =>
    output
      .replace(/\S*-check-\d+\/tree\//g, '')
      .replace(/\d+\.\d+|\d+ ?m?s\b|\d+:\d+(?::\d+)?|0x[\da-f]+/gi, '')
      .slice(-2000);
  return one.status === other.status && one.exitCode === other.exitCode && words(one) === words(other);
}

function isRed(check: CheckRecord | null): boolean {
  return check?.status === 'failed' && !check.isSetup;
}
