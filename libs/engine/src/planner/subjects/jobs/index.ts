import type { Subject } from '../../subject';
import algorithm from './algorithm';
import apiClient from './api-client';
import archives from './archives';
import backup from './backup';
import blockchain from './blockchain';
import browserAutomation from './browser-automation';
import charts from './charts';
import cleanup from './cleanup';
import computerVision from './computer-vision';
import containers from './containers';
import csvFiles from './csv-files';
import dataAnalysis from './data-analysis';
import dataCleaning from './data-cleaning';
import dataPipeline from './data-pipeline';
import dataValidation from './data-validation';
import databaseDesign from './database-design';
import databaseUpkeep from './database-upkeep';
import deployment from './deployment';
import diskUsage from './disk-usage';
import documents from './documents';
import downloader from './downloader';
import duplicates from './duplicates';
import emailAutomation from './email-automation';
import encryption from './encryption';
import equations from './equations';
import fileConverter from './file-converter';
import fileOrganiser from './file-organiser';
import fileRenamer from './file-renamer';
import fileSearch from './file-search';
import fileSync from './file-sync';
import financeMaths from './finance-maths';
import gitAutomation from './git-automation';
import homeAutomation from './home-automation';
import imageProcessing from './image-processing';
import inbox from './inbox';
import infrastructure from './infrastructure';
import linkChecker from './link-checker';
import logAnalysis from './log-analysis';
import machineLearning from './machine-learning';
import marketData from './market-data';
import maths from './maths';
import mcpServer from './mcp-server';
import mediaLibrary from './media-library';
import mediaProcessing from './media-processing';
import monitoring from './monitoring';
import monorepo from './monorepo';
import network from './network';
import newsDigest from './news-digest';
import packagePublishing from './package-publishing';
import passwordGenerator from './password-generator';
import personalLog from './personal-log';
import priceWatcher from './price-watcher';
import recommender from './recommender';
import reminders from './reminders';
import reports from './reports';
import routePlanning from './route-planning';
import scraper from './scraper';
import securityScan from './security-scan';
import simulation from './simulation';
import socialPosting from './social-posting';
import softwareInstall from './software-install';
import sorting from './sorting';
import spreadsheets from './spreadsheets';
import sqlQuery from './sql-query';
import staging from './staging';
import staticAnalysis from './static-analysis';
import systemAdmin from './system-admin';
import systemInfo from './system-info';
import testAutomation from './test-automation';
import testData from './test-data';
import textAnalysis from './text-analysis';
import textExtraction from './text-extraction';
import tradingBot from './trading-bot';
import uptimeCheck from './uptime-check';
import workflowAutomation from './workflow-automation';

export const JOBS: Subject[] = [
  algorithm,
  apiClient,
  archives,
  backup,
  blockchain,
  browserAutomation,
  charts,
  cleanup,
  computerVision,
  containers,
  csvFiles,
  dataAnalysis,
  dataCleaning,
  dataPipeline,
  dataValidation,
  databaseDesign,
  databaseUpkeep,
  deployment,
  diskUsage,
  documents,
  downloader,
  duplicates,
  emailAutomation,
  encryption,
  equations,
  fileConverter,
  fileOrganiser,
  fileRenamer,
  fileSearch,
  fileSync,
  financeMaths,
  gitAutomation,
  homeAutomation,
  imageProcessing,
  inbox,
  infrastructure,
  linkChecker,
  logAnalysis,
  machineLearning,
  marketData,
  maths,
  mcpServer,
  mediaLibrary,
  mediaProcessing,
  monitoring,
  monorepo,
  network,
  newsDigest,
  packagePublishing,
  passwordGenerator,
  personalLog,
  priceWatcher,
  recommender,
  reminders,
  reports,
  routePlanning,
  scraper,
  securityScan,
  simulation,
  socialPosting,
  softwareInstall,
  sorting,
  spreadsheets,
  sqlQuery,
  staging,
  staticAnalysis,
  systemAdmin,
  systemInfo,
  testAutomation,
  testData,
  textAnalysis,
  textExtraction,
  tradingBot,
  uptimeCheck,
  workflowAutomation,
];
