import { AtrisError } from '@atris/core';
import { type DispatchContext, listEngines } from '@atris/dispatch';
import type { Workshop } from '@atris/fleet';

/** What this machine can do for builds on others. */
export interface Offer {
  workshop: Workshop;
  engines: string[];
  /** For a draft that names no engine. Without one, this machine's roster picks. */
  usualEngine?: string;
}

/** The named engines, or else all that are installed. */
export async function offerOf(context: DispatchContext, workshop: Workshop, names: readonly string[]): Promise<Offer> {
  const named = [...new Set(names.map((name) => context.catalog.require(name).id))];
  const installed = (await listEngines(context)).filter((each) => each.installed).map(({ id }) => id);
  const missing = named.find((id) => !installed.includes(id));
  if (missing || installed.length === 0)
    throw new AtrisError(
      'no-engine',
      `${missing ? `${missing} is not` : 'No engine is'} installed here; \`atris engine doctor\` gives the fix.`,
    );
  return { workshop, engines: named.length > 0 ? named : installed, usualEngine: named[0] };
}
