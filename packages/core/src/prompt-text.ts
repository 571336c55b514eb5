/** For an engine that would run a leading `/name` as a command, perhaps one that the repository defines. */
export function asPlainPrompt(prompt: string, command: RegExp = /^\s*\//): string {
  return command.test(prompt) ? `Request:\n${prompt}` : prompt;
}
