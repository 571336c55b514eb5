export const NAMES = ['wren', 'lark', 'kite', 'tern'];

/** A host that knows these tools, and takes any model. */
export const context = {
  now: 0,
  tools: {
    named: (name) => NAMES.find((id) => id === name.toLowerCase()),
    ofModel: () => undefined,
    names: () => NAMES,
    check: async (worker) => worker,
  },
};
