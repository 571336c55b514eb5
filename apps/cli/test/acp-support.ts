import { setUp } from './support.ts';

/** A machine with the engine `agent`. `run` gives the one slot, with the agent's JSON reply as `reply`. */
export function setUpAgent(settings = {}) {
  const machine = setUp();
  machine.agent(settings);
  const run = async (prompt, flags = [], options = {}) => {
    const text = typeof prompt === 'string' ? prompt : JSON.stringify(prompt);
    const { slots, ...rest } = await machine.json(['run', '-p', 'agent', ...flags, text], options);
    const [slot] = slots;
    const reply = slot?.text.startsWith('{') ? JSON.parse(slot.text) : undefined;
    return { ...slot, reply, runId: rest.id, runDir: rest.dir, exitCode: rest.exitCode, stderr: rest.stderr };
  };
  return { ...machine, run, hosts: async () => (await machine.json(['warm', 'status'])).hosts };
}

export const ACP = ['--lane', 'acp'];
export const habits = (values) => ({ env: { AGENT: JSON.stringify(values) } });
