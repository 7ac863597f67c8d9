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
import inAppReports from './in-app-reports';
import notifications from './notifications';
import offline from './offline';
import pagination from './pagination';
import payments from './payments';
import permissions from './permissions';
import rateLimiting from './rate-limiting';
import realtime from './realtime';
import rewards from './rewards';
import search from './search';
import sideBySide from './side-by-side';
import signIn from './sign-in';
import socialSharing from './social-sharing';
import submissions from './submissions';
import translations from './translations';
import twoFactor from './two-factor';
import uiComponent from './ui-component';
import uploads from './uploads';
import userProfiles from './user-profiles';
import webAnalytics from './web-analytics';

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
  inAppReports,
  notifications,
  offline,
  pagination,
  payments,
  permissions,
  rateLimiting,
  realtime,
  rewards,
  search,
  sideBySide,
  signIn,
  socialSharing,
  submissions,
  translations,
  twoFactor,
  uiComponent,
  uploads,
  userProfiles,
  webAnalytics,
];
