import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Analysis, analyse, type Source } from './analyse.ts';

// One thread reads and saves for all of them, and cannot keep more busy.
const MOST_THREADS = 4;
// Left alone, V8 lets each thread's garbage grow with the machine's memory.
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 256 };
// For reading the words, beside the time that the parser is given.
const GRACE_MS = 300;
// A new thread runs at half speed for its first second, so one that has worked is kept a while for the next call.
const SPARE_MS = 5000;
const spares = new Map<Worker, NodeJS.Timeout>();

interface Job {
  source: Source;
  resolve(analysis: Analysis | Promise<Analysis>): void;
}

interface Thread {
  worker: Worker;
  /** It is at work on the first. */
  jobs: Job[];
  watchdog?: NodeJS.Timeout;
}

/** Analyses on other cores, where a parser that overruns its limit can be ended, and holds up nothing else. */
export class ThreadPool {
  readonly size: number = Math.min(MOST_THREADS, availableParallelism());
  readonly #threads = new Set<Thread>();
  #isUsable = true;

  analyse(source: Source): Promise<Analysis> {
    if (!this.#isUsable) return analyse(source);
    const [idlest] = [...this.#threads].sort((a, b) => loadOf(a) - loadOf(b));
    const mayGrow = this.#threads.size < this.size;
    const thread = idlest && !(mayGrow && idlest.jobs.length > 0) ? idlest : this.#start();
    return new Promise((resolve) => {
      thread.jobs.push({ source, resolve });
      thread.worker.postMessage(source);
    });
  }

  /** Analyses that are under way never settle. */
  close(): void {
    for (const thread of this.#threads) {
      if (thread.jobs.length > 0) this.#end(thread);
      else keepSpare(thread.worker);
    }
    this.#threads.clear();
  }

  #start(): Thread {
    const worker = takeWorker();
    const thread: Thread = { worker, jobs: [] };
    worker.on('message', (message: Analysis | 'parsing') => {
      clearTimeout(thread.watchdog);
      if (message === 'parsing') this.#watch(thread);
      else thread.jobs.shift()?.resolve(message);
    });
    // As when a program has bundled this package without the thread's file. The work is then done here.
    worker.on('error', () => {
      this.#isUsable = false;
      for (const { source, resolve } of this.#end(thread)) resolve(analyse(source));
    });
    this.#threads.add(thread);
    return thread;
  }

  /** tree-sitter looks at the clock only between steps, and on some broken input one step takes seconds. */
  #watch(thread: Thread): void {
    const [job] = thread.jobs;
    if (!job) return;
    const giveUp = (): void => {
      if (thread.jobs[0] !== job) return;
      job.source = { ...job.source, grammar: undefined };
      for (const { source, resolve } of this.#end(thread)) resolve(this.analyse(source));
    };
    // When it was this thread that was busy, the answer is waiting, and is read before an immediate runs.
    thread.watchdog = setTimeout(() => setImmediate(giveUp), job.source.parseLimitMs + GRACE_MS);
  }

  /** Returns the jobs that it had not finished. */
  #end(thread: Thread): Job[] {
    clearTimeout(thread.watchdog);
    this.#threads.delete(thread);
    void thread.worker.terminate();
    return thread.jobs.splice(0);
  }
}

function takeWorker(): Worker {
  for (const [worker, expiry] of spares) {
    clearTimeout(expiry);
    spares.delete(worker);
    worker.ref();
    return worker;
  }
  // The options of the host's command line, such as `--input-type`, can be wrong for this program.
  return new Worker(new URL('./analysis-thread.js', import.meta.url), { execArgv: [], resourceLimits: HEAP_LIMITS });
}

function keepSpare(worker: Worker): void {
  worker.removeAllListeners('message').removeAllListeners('error').unref();
  const expire = (): void => {
    spares.delete(worker);
    void worker.terminate();
  };
  spares.set(worker, setTimeout(expire, SPARE_MS).unref());
}

function loadOf({ jobs }: Thread): number {
  return jobs.reduce((sum, { source }) => sum + source.text.length, 0);
}
