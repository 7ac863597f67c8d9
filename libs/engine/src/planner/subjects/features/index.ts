import type { Subject } from '../../subject';
import accountDeletion from './account-deletion';
import apiKeys from './api-keys';
import apiVersioning from './api-versioning';
import auditLog from './audit-log';
import autosave from './autosave';
import backgroundJobs from './background-jobs';
import bulkActions from './bulk-actions';
import bulkImport from './bulk-import';
import caching from './caching';
import comments from './comments';
import cookieConsent from './cookie-consent';
import currencies from './currencies';
import darkMode from './dark-mode';
import dataExport from './data-export';
import discounts from './discounts';
import endpoint from './endpoint';
import experiments from './experiments';
import favourites from './favourites';
import featureFlags from './feature-flags';
import forms from './forms';
import freeTrial from './free-trial';
import idempotency from './idempotency';
import impersonation from './impersonation';
import inAppReports from './in-app-reports';
import incomingWebhooks from './incoming-webhooks';
import invitations from './invitations';
import listFilters from './list-filters';
import moderation from './moderation';
import multiTenancy from './multi-tenancy';
import notifications from './notifications';
import offline from './offline';
import onboarding from './onboarding';
import outgoingWebhooks from './outgoing-webhooks';
import pagination from './pagination';
import passwordReset from './password-reset';
import payments from './payments';
import permissions from './permissions';
import printing from './printing';
import rateLimiting from './rate-limiting';
import realtime from './realtime';
import reordering from './reordering';
import rewards from './rewards';
import search from './search';
import shortcuts from './shortcuts';
import sideBySide from './side-by-side';
import signIn from './sign-in';
import socialSharing from './social-sharing';
import softDelete from './soft-delete';
import spamProtection from './spam-protection';
import submissions from './submissions';
import tagging from './tagging';
import timeZones from './time-zones';
import tracing from './tracing';
import translations from './translations';
import twoFactor from './two-factor';
import uiComponent from './ui-component';
import undo from './undo';
import uploads from './uploads';
import userProfiles from './user-profiles';
import validation from './validation';
import versionHistory from './version-history';
import webAnalytics from './web-analytics';

export const FEATURES: Subject[] = [
  accountDeletion,
  apiKeys,
  apiVersioning,
  auditLog,
  autosave,
  backgroundJobs,
  bulkActions,
  bulkImport,
  caching,
  comments,
  cookieConsent,
  currencies,
  darkMode,
  dataExport,
  discounts,
  endpoint,
  experiments,
  favourites,
  featureFlags,
  forms,
  freeTrial,
  idempotency,
  impersonation,
  inAppReports,
  incomingWebhooks,
  invitations,
  listFilters,
  moderation,
  multiTenancy,
  notifications,
  offline,
  onboarding,
  outgoingWebhooks,
  pagination,
  passwordReset,
  payments,
  permissions,
  printing,
  rateLimiting,
  realtime,
  reordering,
  rewards,
  search,
  shortcuts,
  sideBySide,
  signIn,
  socialSharing,
  softDelete,
  spamProtection,
  submissions,
  tagging,
  timeZones,
  tracing,
  translations,
  twoFactor,
  uiComponent,
  undo,
  uploads,
  userProfiles,
  validation,
  versionHistory,
  webAnalytics,
];
