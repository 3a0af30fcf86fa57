#!/usr/bin/env node
import { cpSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from './run.mjs';
import { serve } from './server.mjs';

const SITE = join(import.meta.dirname, '../out');
const USAGE = `Usage:
  vertex-to-pixel            Serve the book on this computer, at PORT (default 3000)
  vertex-to-pixel copy DIR   Write the book into DIR, for the root of a web host`;

/** @param {string} folder */
function copyInto(folder) {
  const names = readdirSync(SITE);
  const taken = names.filter((name) =>
    lstatSync(join(folder, name), { throwIfNoEntry: false }),
  );
  if (taken.length > 0)
    fail(
      `Nothing was copied, because ${folder} already has ${taken.slice(0, 3).join(', ')}${taken.length > 3 ? ' and more' : ''}. Choose an empty folder.`,
    );
  // Name by name, since `errorOnExist` would refuse the folder itself.
  mkdirSync(folder, { recursive: true });
  for (const name of names)
    cpSync(join(SITE, name), join(folder, name), {
      recursive: true,
      force: false,
      errorOnExist: true,
    });
  console.log(
    `The book is in ${folder}. Serve that folder at the root of a host.`,
  );
}

const [command, folder, ...extra] = process.argv.slice(2);
if (command === undefined) await serve(SITE, '');
else if ([command, folder].some((word) => /^(help|-h|--help)$/.test(word)))
  console.log(USAGE);
else if (
  command !== 'copy' ||
  !folder ||
  folder.startsWith('-') ||
  extra.length > 0
)
  fail(USAGE);
else
  try {
    copyInto(folder);
  } catch (error) {
    fail(
      `Could not copy into ${folder}: ${/** @type {Error} */ (error).message}`,
    );
  }
