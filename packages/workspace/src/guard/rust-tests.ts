import { hasMeddlingLine } from './meddling.ts';
import { type Item, itemsOf } from './rust-items.ts';

export interface InlineTests {
  /** The base's tests are not all there as they were, or something new could bend them. */
  isAltered: boolean;
  changesTests: boolean;
  changesCode: boolean;
  oldTestsInNewCode: string;
  newTestsInOldCode: string;
}

/** `isGone` says whether a module's file has left the tree, in which case its declaration must stay out too. */
export function compareInlineTests(before: string, after: string, isGone: (module: string) => boolean): InlineTests {
  const [old, next] = [itemsOf(before), itemsOf(after)];
  const [oldTests, newTests] = [testsOf(old), testsOf(next)];
  const isPlain = ({ head, text }: Item, scope: string): boolean => {
    if (hasMeddlingLine(text.split('\n'))) return false;
    // A helper or an import in an old module could take the place of what its tests call.
    const isNewModule = scope.includes('cfg(test)') && !oldTests.has(scope);
    return isNewModule || /#\[(?:\w+::)*test\b/.test(head) || (/\bmod \w+;?$/.test(head) && !head.includes('path'));
  };
  const added = [...newTests].filter(([key]) => !oldTests.has(key)).map(([, test]) => test);
  const lostTest = [...oldTests.keys()].some((key) => !newTests.has(key));
  // A file's tests stop running when nothing declares it as a module.
  const dropped = old.filter(({ head, isTest }) => {
    const name = declaredModule(head);
    if (!name || isTest || isGone(name)) return false;
    const now = next.find((item) => new RegExp(`\\bmod ${name};?$`).test(item.head));
    return !now || (/cfg|path/.test(now.head) && now.head !== head && !now.body);
  });
  const names = dropped.map(({ head }) => declaredModule(head));
  const code = [...next.filter(({ head }) => !names.includes(declaredModule(head))), ...dropped];
  return {
    isAltered: lostTest || dropped.length > 0 || added.some(({ item, scope }) => !isPlain(item, scope)),
    changesTests: added.length > 0,
    changesCode: squeeze(splice(old, [])) !== squeeze(splice(next, [])),
    oldTestsInNewCode: splice(code, old),
    newTestsInOldCode: splice(old, next),
  };
}

export function hasInlineTests(source: string): boolean {
  return testsOf(itemsOf(source)).size > 0;
}

/** The code of `target` with the tests of `donor`. */
function splice(target: readonly Item[], donor: readonly Item[]): string {
  const unplaced = new Set(donor);
  const code = target.map(({ text, head, isTest, body }) => {
    if (isTest) return '';
    if (!body) return text;
    const twin = [...unplaced].find((item) => item.body && item.head === head);
    if (twin) unplaced.delete(twin);
    return `${body.opening}${splice(body.items, twin?.body?.items ?? [])}}`;
  });
  const tests = [...unplaced].map(({ text, isTest, body }) => {
    if (isTest) return `\n${text.trim()}\n`;
    const inner = body ? splice([], body.items) : '';
    return inner && `\n${body?.opening}${inner}}\n`;
  });
  // An inner attribute is only valid before every item.
  const isInner = (text: string): boolean => /^\s*#!\[/m.test(text) && text.trimEnd().endsWith(']');
  return [...tests.filter(isInner), ...code, ...tests.filter((text) => !isInner(text))].join('');
}

/** Every test item and test module, by a key that says where it is and what it holds. */
function testsOf(items: readonly Item[], scope = '', isInTest = false): Map<string, { item: Item; scope: string }> {
  return new Map(
    items.flatMap((item) => {
      const isTest = (isInTest || item.isTest) && item.head !== '';
      const key = `${scope}/${item.body ? item.head : squeeze(item.text)}`;
      const own = isTest ? [[key, { item: { ...item, text: item.body?.opening ?? item.text }, scope }] as const] : [];
      return [...own, ...(item.body ? testsOf(item.body.items, key, isTest) : [])];
    }),
  );
}

function declaredModule(head: string): string | undefined {
  return /\bmod (\w+);$/.exec(head)?.[1];
}

/** Indentation and blank lines mean nothing. Space within a line may be part of a string. */
function squeeze(text: string): string {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}
