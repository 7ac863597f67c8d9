import type { Subject } from '../../subject';
import api from './api';
import bot from './bot';
import browserExtension from './browser-extension';
import cli from './cli';
import codeLibrary from './code-library';
import desktopApp from './desktop-app';
import mobileApp from './mobile-app';
import plugin from './plugin';
import script from './script';
import webApp from './web-app';
import website from './website';

export const PLATFORMS: Subject[] = [
  api,
  bot,
  browserExtension,
  cli,
  codeLibrary,
  desktopApp,
  mobileApp,
  plugin,
  script,
  webApp,
  website,
];
