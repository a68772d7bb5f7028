// The tests that each browser but Chromium must pass: every game to its end, and a tournament.
import { pathToFileURL } from 'node:url';

import { ROOT } from './host.mjs';
import { GAMES, pageUrl, playToTheEnd, waitForState } from './pages.mjs';
import { ORIGINS, expect } from './parlour.mjs';

/** Each has a `title`, and a `run(site, visit)`, where `visit(url, use)` lends `use` a new page. */
export const TRIALS = ORIGINS.flatMap((origin) => {
  const url = (site, name, fragment) => pageUrl(origin === 'file' ? pathToFileURL(ROOT).href : site.url, name, fragment);
  const games = Object.entries(GAMES).map(([name, game]) => ({
    title: `plays ${name} to its end (${origin})`,
    run: (site, visit) =>
      visit(url(site, name, game.fragment), async (page) => expect(await playToTheEnd(page, game)).toMatch(game.ending)),
  }));
  const tournament = {
    title: `runs a tournament, with a script and without (${origin})`,
    async run(site, visit) {
      for (const rival of ['defector', 'script1&name1=Defector&script1=D']) {
        await visit(url(site, 'tournament', `entrants=cooperator,${rival}`), async (page) => {
          await waitForState(page, ['over']);
          const names = await page.evaluate(() => [...document.querySelectorAll('#league th')].map((name) => name.textContent));
          expect(names).toEqual(['Defector', 'Cooperator']);
        });
      }
    },
  };
  const weights = {
    title: `brings the engine another board’s weights (${origin})`,
    run: (site, visit) =>
      visit(url(site, 'quoridor', 'size=5&fences=1&seats=level6,level6&time=0.01&position=c4,a4//1,1/1'), async (page) =>
        expect(await waitForState(page, ['over', 'failed'])).toBe('over'),
      ),
  };
  return [...games, tournament, weights];
});
