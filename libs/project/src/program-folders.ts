import { dirname, join } from 'node:path';
import { exists } from './files';

/** By name and not by platform, because WSL sees Windows's folders under `/mnt`. */
const SYSTEM_FOLDERS = [
  /\/windows\/(?:system32|syswow64)(?:\/|$)/i,
  /^(?:[a-z]:|\/mnt\/[a-z])\/windows(?:\/|$)/i,
  /\/(?:program files(?: \(x86\))?|appdata\/local\/programs)(?:\/|$)/i,
  /\.app\/Contents(?:\/|$)/,
  /^(?:\/usr(?:\/local)?)?(?:\/s?bin)?$/,
];

/** What an installed editor has: one built on Electron, VS Code and its forks, and JetBrains's. */
const EDITOR_FILES = ['resources/app.asar', 'resources/app/product.json', 'product-info.json'];

/** A client that has no folder open starts its servers in the system's folder, or in its own. */
export async function isProgramFolder(dir: string): Promise<boolean> {
  if (SYSTEM_FOLDERS.some((pattern) => pattern.test(dir.replaceAll('\\', '/')))) return true;
  const top = /[/\\]bin$/.test(dir) ? dirname(dir) : dir;
  return (await Promise.all(EDITOR_FILES.map((name) => exists(join(top, name))))).includes(true);
}
