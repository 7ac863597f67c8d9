import type { Subject } from '../../subject';
import accessibility from './accessibility';
import bug from './bug';
import buildSize from './build-size';
import deadCode from './dead-code';
import documentation from './documentation';
import errorHandling from './error-handling';
import flakyTests from './flaky-tests';
import learning from './learning';
import librarySwap from './library-swap';
import linting from './linting';
import memoryLeak from './memory-leak';
import mergeConflicts from './merge-conflicts';
import migration from './migration';
import performance from './performance';
import redesign from './redesign';
import refactor from './refactor';
import removal from './removal';
import rename from './rename';
import responsive from './responsive';
import retries from './retries';
import review from './review';
import runningCost from './running-cost';
import schemaChange from './schema-change';
import secretRotation from './secret-rotation';
import security from './security';
import seo from './seo';
import tests from './tests';
import toolChoice from './tool-choice';
import typing from './typing';
import uiTweak from './ui-tweak';
import upgrade from './upgrade';
import versionBump from './version-bump';
import wording from './wording';

export const CHANGES: Subject[] = [
  accessibility,
  bug,
  buildSize,
  deadCode,
  documentation,
  errorHandling,
  flakyTests,
  learning,
  librarySwap,
  linting,
  memoryLeak,
  mergeConflicts,
  migration,
  performance,
  redesign,
  refactor,
  removal,
  rename,
  responsive,
  retries,
  review,
  runningCost,
  schemaChange,
  secretRotation,
  security,
  seo,
  tests,
  toolChoice,
  typing,
  uiTweak,
  upgrade,
  versionBump,
  wording,
];
