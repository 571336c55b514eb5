import { readFileSync } from 'node:fs';
import { AtrisError, type Environment, messageOf } from '@atris/core';
import { Client, Connection, type TLSConfig } from '@temporalio/client';
import type { NativeConnection } from '@temporalio/worker';

const CONNECT_MS = 3000;

export interface Server {
  address: string;
  env: Environment;
}

export interface Link {
  client: Client;
  /** What each `Worker.create` needs. */
  forWorkers: { connection: NativeConnection; namespace: string };
  sdk: typeof import('@temporalio/worker');
  close(): Promise<void>;
}

let hasRuntime = false;

export async function connect(server: Server): Promise<Link> {
  const options = connectionOptions(server);
  const namespace = server.env.TEMPORAL_NAMESPACE || 'default';
  const connection = Connection.lazy({ ...options, interceptors: [] });
  try {
    await connection.withDeadline(Date.now() + CONNECT_MS, () =>
      connection.workflowService.describeNamespace({ namespace }),
    );
  } catch (cause) {
    const why = (cause as { details?: string }).details?.replace(/\.? Resolution note:.*/s, '') ?? messageOf(cause);
    throw new AtrisError(
      'no-engine',
      `Cannot use the Temporal server at ${server.address} (${why}); check the address and the TEMPORAL_* variables.`,
      { cause },
    );
  } finally {
    await connection.close();
  }
  // Loaded only now, since it takes longer than the answer above.
  const sdk = await import('@temporalio/worker');
  // atris handles the signals and draws the terminal.
  if (!hasRuntime)
    sdk.Runtime.install({
      shutdownSignals: [],
      logger: new sdk.DefaultLogger('ERROR'),
      telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
    });
  hasRuntime = true;
  // Unlike the first, this one retries a call that fails.
  const lasting = Connection.lazy(options);
  const native = await sdk.NativeConnection.connect(options);
  return {
    client: new Client({ connection: lasting, namespace }),
    forWorkers: { connection: native, namespace },
    sdk,
    close: async () => void (await Promise.all([lasting.close(), native.close()])),
  };
}

/** The variables are those of Temporal's own CLI. An API key or a certificate turns TLS on. */
export function connectionOptions({ address, env }: Server): {
  address: string;
  apiKey?: string;
  tls: TLSConfig | false;
} {
  if (!/^(?:[\w.-]+|\[[\da-f:]+\])(?::\d+)?$/i.test(address))
    throw new AtrisError('usage', '--temporal takes a host and a port, such as localhost:7233.');
  const [crt, key, serverRootCACertificate] = ['CLIENT_CERT', 'CLIENT_KEY', 'SERVER_CA_CERT'].map((name) =>
    readPem(env, `TEMPORAL_TLS_${name}`),
  );
  if (Boolean(crt) !== Boolean(key))
    throw new AtrisError(
      'settings',
      'Set both TEMPORAL_TLS_CLIENT_CERT_PATH and TEMPORAL_TLS_CLIENT_KEY_PATH, or neither.',
    );
  const apiKey = env.TEMPORAL_API_KEY || undefined;
  const serverNameOverride = env.TEMPORAL_TLS_SERVER_NAME || undefined;
  const usesTls = env.TEMPORAL_TLS
    ? !/^(?:false|0)$/i.test(env.TEMPORAL_TLS)
    : Boolean(apiKey || crt || serverRootCACertificate || serverNameOverride);
  const clientCertPair = crt && key ? { crt, key } : undefined;
  return { address, apiKey, tls: usesTls && { clientCertPair, serverRootCACertificate, serverNameOverride } };
}

function readPem(env: Environment, name: string): Buffer | undefined {
  const [data, path] = [env[`${name}_DATA`], env[`${name}_PATH`]];
  if (data) return Buffer.from(data);
  try {
    return path ? readFileSync(path) : undefined;
  } catch (cause) {
    throw new AtrisError('settings', `Cannot read ${name}_PATH: ${messageOf(cause)}.`, { cause });
  }
}
