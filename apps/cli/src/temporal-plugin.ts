import { AtrisError, type Environment } from '@atris/core';
import type { Courier, Offer } from '@atris/sdk';
import { pluginsFolder } from '@atris/sdk/home';
import { Config } from '@oclif/core';
import { HOST_DIR, invocation } from './host.ts';

type Server = { address: string; env: Environment };

/** Written out here, since the CLI must build and install without the plugin. */
interface TemporalPlugin {
  temporalCourier(server: Server): Courier;
  serve(
    server: Server,
    offer: Offer,
    serving: { slots: number; signal: AbortSignal; onNotice(message: string): void },
  ): Promise<void>;
}

/** Built-in commands start without plugins, so those are read only now. */
export async function loadTemporal(): Promise<TemporalPlugin> {
  process.env.ATRIS_DATA_DIR = pluginsFolder(process.env);
  const { successes, failures } = await (await Config.load(HOST_DIR)).runHook('temporal', {});
  if (successes[0]) return successes[0].result as TemporalPlugin;
  throw (
    failures[0]?.error ??
    new AtrisError(
      'usage',
      `--temporal needs a plugin; run \`${invocation()} plugins install @atris/plugin-temporal\`.`,
    )
  );
}
