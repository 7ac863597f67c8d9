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
import dataAnalysis from './data-analysis';
import dataCleaning from './data-cleaning';
import dataPipeline from './data-pipeline';
import databaseDesign from './database-design';
import deployment from './deployment';
import documents from './documents';
import downloader from './downloader';
import duplicates from './duplicates';
import emailAutomation from './email-automation';
import encryption from './encryption';
import fileConverter from './file-converter';
import fileOrganiser from './file-organiser';
import fileRenamer from './file-renamer';
import fileSync from './file-sync';
import gitAutomation from './git-automation';
import imageProcessing from './image-processing';
import inbox from './inbox';
import infrastructure from './infrastructure';
import logAnalysis from './log-analysis';
import machineLearning from './machine-learning';
import mediaProcessing from './media-processing';
import monitoring from './monitoring';
import network from './network';
import passwordGenerator from './password-generator';
import priceWatcher from './price-watcher';
import recommender from './recommender';
import reminders from './reminders';
import reports from './reports';
import scraper from './scraper';
import securityScan from './security-scan';
import simulation from './simulation';
import socialPosting from './social-posting';
import spreadsheets from './spreadsheets';
import systemAdmin from './system-admin';
import testAutomation from './test-automation';
import testData from './test-data';
import textAnalysis from './text-analysis';
import tradingBot from './trading-bot';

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
  dataAnalysis,
  dataCleaning,
  dataPipeline,
  databaseDesign,
  deployment,
  documents,
  downloader,
  duplicates,
  emailAutomation,
  encryption,
  fileConverter,
  fileOrganiser,
  fileRenamer,
  fileSync,
  gitAutomation,
  imageProcessing,
  inbox,
  infrastructure,
  logAnalysis,
  machineLearning,
  mediaProcessing,
  monitoring,
  network,
  passwordGenerator,
  priceWatcher,
  recommender,
  reminders,
  reports,
  scraper,
  securityScan,
  simulation,
  socialPosting,
  spreadsheets,
  systemAdmin,
  testAutomation,
  testData,
  textAnalysis,
  tradingBot,
];
