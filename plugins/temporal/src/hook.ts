/** The oclif hook through which `atris build` and `atris worker` get the plugin. No other command runs it. */
export default function temporal(): Promise<typeof import('./index.ts')> {
  return import('./index.ts');
}
