import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, WORKSPACE } from '@askfirst/testing';
import { afterEach, describe, expect, it, jest } from '@jest/globals';
import fc from 'fast-check';
import { decodeText, encodeLike, replaceFile } from '.';

const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');

describe('bytes as text', () => {
  it('reads what it wrote, in each encoding', () => {
    const starts = [[], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]].map((it) =>
      Buffer.from(it),
    );
    const texts = fc.string({ unit: 'grapheme' });
    fc.assert(
      fc.property(texts, fc.constantFrom(...starts), (text, start) => {
        const bytes = encodeLike(text, start);
        expect(bytes.subarray(0, start.length)).toEqual(start);
        expect(decodeText(bytes, 'it')).toBe(text);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['Latin-1', Buffer.from('café', 'latin1'), 'not UTF-8 text (it is in another encoding'],
    ['UTF-16 without a BOM', utf16('cafe'), 'not UTF-8 text (it has NUL'],
    ['UTF-16 that is cut short', utf16('\uFEFFcafe').subarray(0, -1), 'not UTF-16LE text'],
    ['UTF-32', Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]), 'it has NUL'],
  ])('refuses %s with the cause', (_what, bytes, cause) => {
    expect(() => decodeText(bytes, 'a.txt')).toThrow(cause);
  });
});

describe('replacing a file', () => {
  afterEach(() => void jest.restoreAllMocks());

  it('keeps a link and the mode', async () => {
    const dir = scratchFolder({ real: 'old' });
    fs.chmodSync(join(dir, 'real'), 0o660);
    fs.symlinkSync('real', join(dir, 'link'));
    await replaceFile(join(dir, 'link'), 'new');
    expect(fs.readFileSync(join(dir, 'real'), 'utf8')).toBe('new');
    expect(fs.statSync(join(dir, 'real')).mode & 0o777).toBe(0o660);
  });

  it('tries again while another program holds the file', async () => {
    const file = join(scratchFolder({ a: 'old' }), 'a');
    const held = Object.assign(new Error('held'), { code: 'EPERM', syscall: 'rename' });
    const rename = jest.spyOn(fs, 'rename');
    rename.mockImplementationOnce(((_from: string, _to: string, done: any) => done(held)) as any);
    await replaceFile(file, 'new');
    expect([rename.mock.calls.length, fs.readFileSync(file, 'utf8')]).toEqual([2, 'new']);
  });

  it('leaves the old one if only a part of the new one fits', () => {
    const dir = scratchFolder({ a: 'old' });
    const script = `
      process.on('SIGXFSZ', () => {});
      const { replaceFile } = await import(process.argv[1]);
      await replaceFile('a', 'x'.repeat(5000)).catch((error) => console.log(error.code));`;
    const built = join(WORKSPACE, 'dist/libs/files/index.js');
    const node = [process.execPath, '--input-type=module', '-e', script, built];
    const said = execFileSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...node], { cwd: dir });
    expect(String(said)).toBe('EFBIG\n');
    expect([fs.readdirSync(dir), fs.readFileSync(join(dir, 'a'), 'utf8')]).toEqual([['a'], 'old']);
  });
});
