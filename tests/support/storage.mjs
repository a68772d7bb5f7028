// Reading what a page has stored, and moving it about in backups.
import { readFile } from 'node:fs/promises';

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** An init script, after which merely asking for storage throws. */
export function blockStorage() {
  for (const name of ['localStorage', 'sessionStorage']) {
    Object.defineProperty(window, name, { get: () => { throw new DOMException('Denied', 'SecurityError'); } });
  }
}

export async function exportBackup(parlour) {
  const [download] = await Promise.all([parlour.page.waitForEvent('download'), parlour.press('Export a backup')]);
  return readFile(await download.path(), 'utf8');
}

export const importBackup = (page, text) =>
  page.locator('#backup-import').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer: Buffer.from(text) });

/** Finished games of Nim as version 1 stored them, three won for each one lost. */
export function manyGames(count) {
  return Array.from({ length: count }, (_, seed) => {
    const [moves, verdict] = seed % 4 ? ['a3,b4,c5', 'won'] : ['a3,b4,c4,c1', 'lost'];
    const link = `rows=3,4,5&seats=human,level1&seed=${seed}&moves=${moves}`;
    const data = { link, redo: [], summary: `You v Level 1, game ${seed}.`, moves: 3, updated: 1e12 + seed, finished: true, score: { opponent: 'Level 1', verdict } };
    return [`parlour/game/nim/done/${String(seed).padStart(16, '0')}`, JSON.stringify({ version: 1, data })];
  });
}

export const backupOf = (entries) => JSON.stringify({ format: 'parlour-backup', version: 1, entries });
