import type { Subject } from '../../subject';
import cli from './cli';
import script from './script';
import webApp from './web-app';
import website from './website';

export const PLATFORMS: Subject[] = [cli, script, webApp, website];
