// The manual is the project's own Markdown, bundled so that it needs no network and no browser.
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';

const ROOT = '../../../';

const sources = import.meta.glob<string>(['../../../docs/**/*.md', '../../../*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const pictures = import.meta.glob<string>('../../../docs/images/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** A page's path from the project's root, and the id of one of its headings or else ''. */
export interface ManualPlace {
  page: string;
  heading: string;
}

export const ALL_PAGES = Object.keys(sources).map((path) => path.slice(ROOT.length));

/** Where a link on a page leads. Null for the web, and for a file that is not a page. */
export function follow(href: string, fromPage: string): ManualPlace | null {
  const { page, heading } = resolve(href, fromPage);
  return ALL_PAGES.includes(page) ? { page, heading } : null;
}

function resolve(href: string, fromPage: string): ManualPlace {
  const url = new URL(href, `file:///${fromPage}`);
  const page = url.protocol === 'file:' ? url.pathname.slice(1) : '';
  return { page, heading: decodeURIComponent(url.hash.slice(1)) };
}

export function renderPage(page: string): string {
  const marked = new Marked(gfmHeadingId(), {
    walkTokens(token) {
      if (token.type !== 'image') return;
      token.href = pictures[ROOT + resolve(token.href, page).page] ?? '';
    },
    renderer: {
      // The window opens nothing outside the app, so a web address is shown for copying.
      link({ href, text, tokens }) {
        if (follow(href, page)) return false;
        const label = this.parser.parseInline(tokens);
        const isHiddenAddress = href.startsWith('http') && href !== text;
        return isHiddenAddress ? `${label} (<code>${encodeURI(href)}</code>)` : label;
      },
    },
  });
  return marked.parse(sources[ROOT + page] ?? '', { async: false });
}
