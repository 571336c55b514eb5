import type { Step } from './model-server/script.ts';
import { startModelServer } from './model-server/server.ts';
import { refusingUrl } from './real-clis.ts';

export const OUTAGES = ['401', '429', 'spent quota', 'refused connection'] as const;

const OPENAI_QUOTA: Step = {
  status: 429,
  body: {
    error: { type: 'insufficient_quota', code: 'insufficient_quota', message: 'You exceeded your current quota.' },
  },
};

// Imitations of what each vendor sends to an account that is spent.
const SPENT_QUOTA: Record<string, Step> = {
  claude: { status: 400, message: 'Your credit balance is too low to access the API.' },
  gemini: {
    status: 429,
    body: {
      error: {
        code: 429,
        status: 'RESOURCE_EXHAUSTED',
        message: 'You exceeded your current quota.',
        details: [
          {
            '@type': 'type.googleapis.com/google.rpc.QuotaFailure',
            violations: [{ quotaId: 'GenerateRequestsPerDayPerProjectPerModel' }],
          },
        ],
      },
    },
  },
};

/** An address at which this engine's model API has this outage. */
export async function startOutage(
  engine: string,
  outage: (typeof OUTAGES)[number],
): Promise<{ url: string; close(): Promise<void> }> {
  if (outage === 'refused connection') return { url: await refusingUrl(), close: async () => {} };
  return startModelServer([outageStep(engine, outage)]);
}

/** How this engine's model API answers during this outage. */
export function outageStep(engine: string, outage: Exclude<(typeof OUTAGES)[number], 'refused connection'>): Step {
  return outage === 'spent quota' ? (SPENT_QUOTA[engine] ?? OPENAI_QUOTA) : { status: Number(outage) };
}
