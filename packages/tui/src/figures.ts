import type { BillingRoute, Usage } from '@atris/core';

export const BILLING: Record<BillingRoute, string> = {
  login: 'billed to the login',
  'api-key': 'billed to an API key',
  stored: 'billed to its own login or API key',
  unknown: 'billing unknown',
};

export function duration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 59.95) return `${seconds.toFixed(1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function usageText({ inputTokens, outputTokens, costUsd }: Usage): string {
  if (inputTokens === null && outputTokens === null && costUsd === null) return 'usage unknown';
  const tokens = `${inputTokens ?? 'unknown'} tokens in, ${outputTokens ?? 'unknown'} out`;
  return `${tokens}, ${costUsd === null ? 'cost unknown' : dollars(costUsd)}`;
}

export function dollars(usd: number): string {
  // Rounded to nothing, a small cost would read as none.
  const figure = usd > 0 && usd < 0.0001 ? usd.toFixed(6) : usd.toFixed(usd < 1 ? 4 : 2);
  return `$${figure}`;
}
