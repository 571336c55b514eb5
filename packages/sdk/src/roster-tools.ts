import { isAtrisError } from '@atris/core';
import { type DispatchContext, loadExactly, withSettings } from '@atris/dispatch';
import { type Tools, Unreadable } from '@atris/roster';

/** Tells the roster what the catalog knows. */
export function rosterTools(context: DispatchContext): Tools {
  const { catalog } = context;
  return {
    named: (name) => catalog.find(name)?.id,
    ofModel: (model) => catalog.ofModel(model)?.id,
    names: () => catalog.entries().map(({ id }) => id),
    async check(candidate, kind) {
      // An adapter that does not load makes its worker unavailable. The line itself is sound.
      let worker = await loadExactly(context, candidate.engine).catch(() => undefined);
      const standIn = worker?.missing && catalog.entries().find(({ standsInFor }) => standsInFor === candidate.engine);
      if (standIn) worker = await loadExactly(context, standIn.id).catch(() => worker);
      if (!worker) return candidate;

      const { id, abilities } = worker.engine;
      const { model } = candidate;
      if (kind === 'build' && abilities.onlyReads)
        throw new Unreadable(`${id} only answers questions; move it to a search or review job.`);
      if (model && worker.entry.closedMenu && !catalog.isModelOf(worker.entry, model)) {
        throw new Unreadable(`"${model}" is not a model of ${id}; \`atris engine models ${id}\` lists them.`);
      }
      try {
        const resolved = withSettings(worker, candidate).model;
        return { ...candidate, engine: id, ...(model && { model: resolved }) };
      } catch (error) {
        throw isAtrisError(error) ? new Unreadable(error.message) : error;
      }
    },
  };
}
