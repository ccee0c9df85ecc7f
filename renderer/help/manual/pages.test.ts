import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ALL_PAGES, follow, renderPage } from './pages';

test.each(ALL_PAGES)('every link and picture in %s leads somewhere', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!http)([^)\s]+)\)/g)];
  const broken = links
    .map(([, href]) => href!)
    .filter((href) => {
      const place = follow(href, page);
      if (!place) return !existsSync(join(dirname(page), href));
      return place.heading && !renderPage(place.page).includes(`id="${place.heading}"`);
    });
  expect(broken).toEqual([]);
  expect(renderPage(page)).not.toContain('src=""');
});

test('a link to the web becomes text with its address', () => {
  const html = renderPage('README.md');
  expect(html).not.toContain('href="http');
  expect(html).toContain('avr8js (<code>https://github.com/wokwi/avr8js</code>)');
});
