import { posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Judgement } from '@atris/store';
import { type Case, PART_CHARACTERS } from './case.ts';
import { hearAlone, hearTogether } from './hearing.ts';

const GATHER_MS = 1000;
const POLL_MS = 20;
const LARGEST_BATCH = 8;

interface Batch {
  subjects: [Case, ...Case[]];
  judgements: Promise<Judgement[]>;
}

/** Reviews changes to the same folders together, when they are ready at about the same time. */
export class ReviewDesk {
  /** How many changes may still come, those that are waiting here included. */
  expected: () => number = () => 0;
  readonly #open = new Set<Batch>();

  async review(subject: Case): Promise<Judgement> {
    let batch = [...this.#open].find(({ subjects }) => fitsWith(subjects, subject));
    batch?.subjects.push(subject);
    batch ??= this.#begin(subject);
    return (await batch.judgements)[batch.subjects.indexOf(subject)] as Judgement;
  }

  #begin(first: Case): Batch {
    const subjects: Batch['subjects'] = [first];
    const hear = async (): Promise<Judgement[]> => {
      const end = performance.now() + GATHER_MS;
      do await sleep(this.#isWorthWaiting() ? POLL_MS : 0);
      while (this.#isWorthWaiting() && performance.now() < end);
      this.#open.delete(batch);
      return subjects.length > 1 ? hearTogether(subjects) : [await hearAlone(first)];
    };
    const batch = { subjects, judgements: hear() };
    this.#open.add(batch);
    return batch;
  }

  #isWorthWaiting(): boolean {
    return this.expected() > [...this.#open].reduce((count, { subjects }) => count + subjects.length, 0);
  }
}

/** With the same authors, the same judges can hear them. */
function fitsWith(batch: readonly Case[], subject: Case): boolean {
  const authorsOf = ({ authors }: Case): string =>
    [...new Set(authors.map(({ engine, model }) => `${engine} ${model}`))].sort().join();
  const folders = new Set(subject.paths.map((path) => posix.dirname(path)));
  const size = [...batch, subject].reduce((sum, { patch, turn }) => sum + patch.length + turn.prompt.length, 0);
  return (
    batch.length < LARGEST_BATCH &&
    size <= PART_CHARACTERS &&
    batch.every((other) => other.turn !== subject.turn && authorsOf(other) === authorsOf(subject)) &&
    batch.some(({ paths }) => paths.some((path) => folders.has(posix.dirname(path))))
  );
}
