import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { expect, test } from 'vitest';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');

const pages = [
  ...readdirSync(root).flatMap((name) => [name, join(name, 'README.md')]),
  ...readdirSync(join(root, 'docs'), { recursive: true }).map((name) => join('docs', name)),
].filter((page) => page.endsWith('.md') && existsSync(join(root, page)));

function read(page) {
  const slugger = new GithubSlugger();
  const [links, anchors] = [[], []];
  marked.walkTokens(marked.lexer(readFileSync(join(root, page), 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    if (token.type === 'heading') anchors.push(slugger.slug(token.tokens.map(({ text }) => text).join('')));
  });
  const address = pathToFileURL(join(root, page));
  const targets = links.map((link) => ({ link, url: new URL(link, address) }));
  return { page, anchors, targets: targets.filter(({ url }) => url.protocol === 'file:') };
}

const manual = new Map(pages.map((page) => [join(root, page), read(page)]));

function resolves(url) {
  const path = fileURLToPath(url);
  if (!url.hash) return existsSync(path);
  return manual.get(path)?.anchors.includes(decodeURIComponent(url.hash.slice(1)));
}

test('every relative link and anchor in the Markdown files resolves', () => {
  const broken = [...manual.values()].flatMap(({ page, targets }) =>
    targets.filter(({ url }) => !resolves(url)).map(({ link }) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the manual’s index links to every other page of it', () => {
  const listed = manual.get(join(root, 'docs/README.md')).targets.map(({ url }) => fileURLToPath(url));
  const others = pages.filter((page) => page.startsWith('docs/') && page !== 'docs/README.md');
  expect(others.filter((page) => !listed.includes(join(root, page)))).toEqual([]);
});
