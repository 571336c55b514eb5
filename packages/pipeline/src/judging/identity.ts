import { type EngineCatalog, namesSameModel, type Worker } from '@atris/dispatch';
import type { Author } from '@atris/store';

/**
 * Whether `judge`, answering as `model`, may be the model that wrote the work.
 * Where either model is unknown, one program is taken for one model, and two programs for two.
 */
export function mayBeAuthor(
  catalog: EngineCatalog,
  judge: Worker,
  model: string | null | undefined,
  author: Author,
): boolean {
  const { engine, entry } = judge;
  const isSameProgram =
    engine.id === author.engine || (entry.package !== null && entry.package === catalog.find(author.engine)?.package);
  if (!model || !author.model) return isSameProgram;
  return (
    plainName(model) === plainName(author.model) ||
    namesSameModel(engine, model, author.model) ||
    (isSameProgram && namesSameModel(engine, author.model, model))
  );
}

/** Without the provider, the date, the context size and the effort that engines add to a model's name. */
export function plainName(model: string): string {
  const words = model
    .toLowerCase()
    .replace(/^.*\/|^(?:[a-z]+\.)+(?=[a-z]+-)/, '')
    .replace(/\[\w+\]|[-@]\d{4}-?\d\d-?\d\d|-v\d+:\d+$|[-:](?:latest|preview|thinking|low|medium|high|xhigh)\b/g, '')
    .split(/[^a-z\d]+/);
  // One vendor's `sonnet-4.5` is another's `4.5-sonnet`.
  return [
    ...words.filter((word) => !/^\d/.test(word) && word !== 'claude'),
    ...words.filter((word) => /^\d/.test(word)),
  ].join('-');
}
