import { expect, test } from '@jest/globals';
import { findBrowser } from './find-browser';

const EDGE = 'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe';
const WSL_CHROME = '/mnt/c/Program Files/Google/Chrome/Application/chrome.exe';
const BRAVE = '/Applications/Brave Browser.app';
const X = { DISPLAY: ':0' };

/** The command line as far as the address. */
function commandFor(system, env, installed, shape: any = 'window', chosen?) {
  const browser = findBrowser(
    { system, env, home: '/me', exists: (path) => path === installed },
    shape,
    chosen,
  );
  if (typeof browser !== 'object') return browser;
  return [browser.command, ...browser.argsFor('URL')].join(' ').replace(/URL.*/, 'URL');
}

test.each([
  ['linux', X, '/usr/bin/chromium', '/usr/bin/chromium --app=URL'],
  ['linux', { WAYLAND_DISPLAY: 'w', PATH: '/opt' }, '/opt/brave', '/opt/brave --app=URL'],
  ['linux', X, '', 'default'],
  ['linux', {}, '/usr/bin/chromium', undefined],
  ['linux', { DISPLAY: '' }, '/usr/bin/chromium', undefined],
  ['macos', {}, BRAVE, `/usr/bin/open -na ${BRAVE} --args --app=URL`],
  ['macos', {}, '', 'default'],
  ['macos', { SSH_CONNECTION: 'x' }, BRAVE, undefined],
  ['windows', {}, EDGE, `${EDGE} --app=URL`],
  ['wsl', {}, WSL_CHROME, `${WSL_CHROME} --app=URL`],
  ['wsl', { SSH_CONNECTION: 'x' }, WSL_CHROME, undefined],
])('on %s with %j and "%s"', (system, env, installed, expected) => {
  expect(commandFor(system, env, installed)).toBe(expected);
});

test('a tab goes to the default browser', () => {
  expect(commandFor('linux', X, '/usr/bin/chromium', 'tab')).toBe('default');
});

test('a chosen browser is tried without a display or a PATH, and gets only flags that it knows', () => {
  expect(commandFor('linux', {}, '/snap/bin/chromium', 'window', 'chromium')).toBe(
    '/snap/bin/chromium --app=URL',
  );
  expect(commandFor('linux', {}, '', 'window', '/opt/firefox')).toBe('/opt/firefox URL');
  expect(commandFor('macos', {}, '', 'tab', BRAVE)).toBe(`/usr/bin/open -a ${BRAVE} URL`);
});
