import 'katex/dist/katex.min.css';
import '@/styles/page.css';
import '@/styles/prose.css';
import '@/styles/figure.css';
import '@/styles/controls.css';
import '@/styles/readouts.css';
import '@/styles/walk.css';
import '@/styles/tools.css';
import '@/styles/exercise.css';
import '@/styles/scroll-shadows.css';
import '@/styles/narrow.css';
import '@/styles/forced-colors.css';
import '@/styles/print.css';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { FIRST_FONTS, fontCss, fontPath } from '@/components/site/fonts';
import { RESTORE_THEME, themeCss } from '@/components/site/theme';
import { Unloaded } from '@/components/site/Unloaded';
import { BOOK_TITLE } from '@/content/book';

export const metadata: Metadata = {
  title: {
    default: `${BOOK_TITLE}: how a 3D scene becomes pixels`,
    template: `%s · ${BOOK_TITLE}`,
  },
};

/** On a reload or a return the browser restores the reader's place, so every height must be real. */
const MARK_FROM_TOP = `document.documentElement.toggleAttribute('data-from-top',!location.hash&&performance.getEntriesByType('navigation')[0]?.type==='navigate')`;

/** What an embed's address asks it to leave out. */
const MARK_HIDDEN = `for(const[k,v]of new URLSearchParams(location.search))if(/^(controls|numbers)=(off|false|0)$/.test(k+'='+v))document.documentElement.dataset[k]='off'`;

export default function Layout({ children }: { children: ReactNode }) {
  for (const font of FIRST_FONTS)
    preload(fontPath(font), {
      as: 'font',
      type: 'font/woff2',
      crossOrigin: '',
    });
  return (
    <html lang="en-GB" suppressHydrationWarning>
      <head>
        <style dangerouslySetInnerHTML={{ __html: fontCss() + themeCss() }} />
        <script
          dangerouslySetInnerHTML={{
            __html: `${RESTORE_THEME};${MARK_FROM_TOP};${MARK_HIDDEN}`,
          }}
        />
      </head>
      <body>
        {children}
        <Unloaded />
      </body>
    </html>
  );
}
