import type { Subject } from '../../subject';
import accountDeletion from './account-deletion';
import auditLog from './audit-log';
import backgroundJobs from './background-jobs';
import bulkImport from './bulk-import';
import caching from './caching';
import comments from './comments';
import darkMode from './dark-mode';
import dataExport from './data-export';
import discounts from './discounts';
import endpoint from './endpoint';
import favourites from './favourites';
import forms from './forms';
import notifications from './notifications';
import offline from './offline';
import pagination from './pagination';
import payments from './payments';
import permissions from './permissions';
import rateLimiting from './rate-limiting';
import realtime from './realtime';
import search from './search';
import signIn from './sign-in';
import translations from './translations';
import uiComponent from './ui-component';
import uploads from './uploads';

export const FEATURES: Subject[] = [
  accountDeletion,
  auditLog,
  backgroundJobs,
  bulkImport,
  caching,
  comments,
  darkMode,
  dataExport,
  discounts,
  endpoint,
  favourites,
  forms,
  notifications,
  offline,
  pagination,
  payments,
  permissions,
  rateLimiting,
  realtime,
  search,
  signIn,
  translations,
  uiComponent,
  uploads,
];
