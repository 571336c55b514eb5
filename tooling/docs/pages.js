import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { root } from '../scripts/prepare.js';

const markdown = new MarkdownIt({ html: true });
const inside = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);

/** The README, the manual, and the README of each package. */
export const pages = [
  'README.md',
  ...inside('docs').filter((path) => path.endsWith('.md')),
  ...['apps', 'packages', 'plugins'].flatMap(inside).map((folder) => `${folder}/README.md`),
]
  .filter((path) => existsSync(join(root, path)))
  .map((path) => readPage(path, readFileSync(join(root, path), 'utf8')));

export function readPage(path, source) {
  const tokens = markdown.parse(source, {});
  const inline = tokens.flatMap(({ children }) => children ?? []);
  return {
    path,
    blocks: tokens.filter(({ type }) => type === 'fence' || type === 'code_block').map((token) => blockOf(path, token)),
    spans: inline.filter(({ type }) => type === 'code_inline').map(({ content }) => content),
    links: inline.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []),
    anchors: tokens.filter((_, index) => tokens[index - 1]?.type === 'heading_open').map(anchorOf),
  };
}

/** A fence's first line reads like "sh needs=server" or "json file=atris/settings.json". */
function blockOf(page, { info, content, map }) {
  const [language, ...pairs] = info.split(' ');
  const tags = Object.fromEntries(pairs.map((pair) => pair.split('=')));
  return { place: `${page}:${map[0] + 1}`, page, language, tags, content };
}

/** As GitHub makes it. */
function anchorOf({ children }) {
  const text = children.map(({ content }) => content).join('');
  return text
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}
