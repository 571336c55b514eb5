import { join, resolve } from 'node:path';
import type { AcpInvocation, AcpLane } from '@atris/core';
import { lastingVariables } from '@atris/process';
import type { AcpOptions, RunOptions } from '../types.ts';
import { digest, stampOf } from '../warm/address.ts';
import type { Launch } from '../warm/protocol.ts';
import { type AgentProgram, argumentsOf } from './program.ts';

export interface Plan {
  launch: Launch;
  invocation: AcpInvocation;
}

/** Throws the adapter's reason if the agent cannot serve the request. */
export function planLaunch(
  lane: AcpLane,
  program: AgentProgram,
  { engine, binary, request, env: given }: RunOptions,
  { inSnapshot, hostScratch }: Pick<AcpOptions, 'inSnapshot'> & { hostScratch: string },
): Plan {
  // No agent gets the others, so none holds old ones.
  const env = lastingVariables(given);
  // The folder is named after the key, and the key is made from an invocation. So that one gets a stand-in.
  const { args, env: added, files, dependsOn = [] } = lane.invoke(request, { env, scratchDir: hostScratch });
  const programs = [program.file, binary ?? [], program.args ?? [], args]
    .flat()
    .map((word) => resolve(request.cwd, word));
  const key = digest({
    command: [engine.id, program, args],
    env: [Object.entries({ ...env, ...added }).sort(), files],
    // Some agents carry a session's settings over to the next.
    settings: [request.access, request.askFirst, request.model, request.effort],
    folder: inSnapshot ? null : [request.cwd, stampOf(request.cwd)],
    stamps: [...programs, ...dependsOn].map((path) => stampOf(path)),
  });
  const scratchDir = join(hostScratch, key);
  const invocation = lane.invoke(request, { env, scratchDir });
  return {
    invocation,
    launch: {
      engine: engine.id,
      key,
      file: program.file,
      args: argumentsOf(program, invocation),
      // A snapshot is gone after its turn, and a process cannot leave the folder that it is in.
      cwd: inSnapshot ? scratchDir : request.cwd,
      env: { ...env, ...invocation.env },
      scratchDir,
      files: invocation.files ?? {},
      offersFiles: !lane.usesOwnFiles,
    },
  };
}
