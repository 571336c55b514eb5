import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../../tooling/scripts/temporal-server.js';
import { connectionOptions } from '../src/connection.ts';
import { createCluster } from './cluster.js';

async function setUp() {
  const address = `127.0.0.1:${await freePort()}`;
  const cluster = createCluster(address);
  onTestFinished(cluster.dispose);
  return { ...cluster, address };
}

test('an unreachable server is refused before a task is made', async () => {
  const { build, worker, atris, address } = await setUp();
  const { stderr, exitCode } = await build(['work']);
  expect(stderr).toContain(`atris: Cannot use the Temporal server at ${address}`);
  expect(exitCode).toBe(3);
  expect((await atris(['task', 'list'])).stdout).not.toContain('-1');
  await expect(worker('one')).rejects.toThrow('Cannot use the Temporal server');
});

test.each([[['worker']], [['build', 'work']]])('without the plugin, %s says how to install it', async (words) => {
  const { atris, address, sandbox } = await setUp();
  const { stderr, exitCode } = await atris([...words, '--temporal', address], { HOME: sandbox.home });
  expect(stderr).toContain('atris plugins install @atris/plugin-temporal');
  expect(exitCode).toBe(2);
});

test('a key or a certificate turns TLS on, and half a pair is refused', () => {
  const tlsOf = (env) => connectionOptions({ address: 'localhost:7233', env }).tls;
  expect(tlsOf({})).toBe(false);
  expect(tlsOf({ TEMPORAL_API_KEY: 'key' })).toBeTruthy();
  expect(tlsOf({ TEMPORAL_API_KEY: 'key', TEMPORAL_TLS: 'false' })).toBe(false);
  expect(tlsOf({ TEMPORAL_TLS_SERVER_CA_CERT_DATA: 'pem' }).serverRootCACertificate).toEqual(Buffer.from('pem'));
  expect(() => tlsOf({ TEMPORAL_TLS_CLIENT_CERT_DATA: 'pem' })).toThrow('or neither');
});
