import type { Subject } from '../../subject';
import adminPanel from './admin-panel';
import aiGenerator from './ai-generator';
import analysisWorkbench from './analysis-workbench';
import approvals from './approvals';
import auction from './auction';
import bandSite from './band-site';
import banking from './banking';
import betting from './betting';
import blog from './blog';
import booking from './booking';
import calculator from './calculator';
import calendar from './calendar';
import campaignSite from './campaign-site';
import charity from './charity';
import chat from './chat';
import chatbot from './chatbot';
import clinic from './clinic';
import cms from './cms';
import codeRunner from './code-runner';
import companySite from './company-site';
import comparison from './comparison';
import congregation from './congregation';
import contentSharing from './content-sharing';
import contest from './contest';
import courses from './courses';
import creativeWriting from './creative-writing';
import crm from './crm';
import customProducts from './custom-products';
import customerPortal from './customer-portal';
import dashboard from './dashboard';
import dataView from './data-view';
import dating from './dating';
import deals from './deals';
import designTool from './design-tool';
import directory from './directory';
import downloadsSite from './downloads-site';
import emailMarketing from './email-marketing';
import events from './events';
import fanSite from './fan-site';
import farming from './farming';
import fileSharing from './file-sharing';
import fitness from './fitness';
import focusTimer from './focus-timer';
import foodDelivery from './food-delivery';
import forum from './forum';
import freelance from './freelance';
import gallery from './gallery';
import game from './game';
import genealogy from './genealogy';
import giftList from './gift-list';
import helpdesk from './helpdesk';
import hotel from './hotel';
import hr from './hr';
import ideaGenerator from './idea-generator';
import informationSite from './information-site';
import insurance from './insurance';
import inventory from './inventory';
import investing from './investing';
import invoicing from './invoicing';
import iot from './iot';
import issueReporting from './issue-reporting';
import jobBoard from './job-board';
import knowledgeBase from './knowledge-base';
import landingPage from './landing-page';
import languageLearning from './language-learning';
import legal from './legal';
import lending from './lending';
import libraryCatalogue from './library-catalogue';
import linkShortener from './link-shortener';
import logistics from './logistics';
import lookup from './lookup';
import lostAndFound from './lost-and-found';
import maintenance from './maintenance';
import map from './map';
import marketplace from './marketplace';
import membership from './membership';
import memorials from './memorials';
import messagingService from './messaging-service';
import music from './music';
import news from './news';
import notes from './notes';
import nutrition from './nutrition';
import onlineTool from './online-tool';
import opportunities from './opportunities';
import parking from './parking';
import passwordManager from './password-manager';
import peerMatching from './peer-matching';
import personalFinance from './personal-finance';
import personalTracker from './personal-tracker';
import pets from './pets';
import podcast from './podcast';
import pointOfSale from './point-of-sale';
import portfolio from './portfolio';
import procurement from './procurement';
import projectManagement from './project-management';
import propertyManagement from './property-management';
import publicServices from './public-services';
import quiz from './quiz';
import realEstate from './real-estate';
import recipes from './recipes';
import rental from './rental';
import reportService from './report-service';
import research from './research';
import restaurant from './restaurant';
import resumeBuilder from './resume-builder';
import reviews from './reviews';
import rideSharing from './ride-sharing';
import saas from './saas';
import school from './school';
import seoTools from './seo-tools';
import serviceOrders from './service-orders';
import sharedExpenses from './shared-expenses';
import shop from './shop';
import socialNetwork from './social-network';
import sports from './sports';
import studioClasses from './studio-classes';
import survey from './survey';
import tenders from './tenders';
import timeTracking from './time-tracking';
import timer from './timer';
import todo from './todo';
import transport from './transport';
import travel from './travel';
import vehicles from './vehicles';
import video from './video';
import volunteering from './volunteering';
import weather from './weather';
import webmail from './webmail';
import wedding from './wedding';
import wellbeing from './wellbeing';

export const PRODUCTS: Subject[] = [
  adminPanel,
  aiGenerator,
  analysisWorkbench,
  approvals,
  auction,
  bandSite,
  banking,
  betting,
  blog,
  booking,
  calculator,
  calendar,
  campaignSite,
  charity,
  chat,
  chatbot,
  clinic,
  cms,
  codeRunner,
  companySite,
  comparison,
  congregation,
  contentSharing,
  contest,
  courses,
  creativeWriting,
  crm,
  customProducts,
  customerPortal,
  dashboard,
  dataView,
  dating,
  deals,
  designTool,
  directory,
  downloadsSite,
  emailMarketing,
  events,
  fanSite,
  farming,
  fileSharing,
  fitness,
  focusTimer,
  foodDelivery,
  forum,
  freelance,
  gallery,
  game,
  genealogy,
  giftList,
  helpdesk,
  hotel,
  hr,
  ideaGenerator,
  informationSite,
  insurance,
  inventory,
  investing,
  invoicing,
  iot,
  issueReporting,
  jobBoard,
  knowledgeBase,
  landingPage,
  languageLearning,
  legal,
  lending,
  libraryCatalogue,
  linkShortener,
  logistics,
  lookup,
  lostAndFound,
  maintenance,
  map,
  marketplace,
  membership,
  memorials,
  messagingService,
  music,
  news,
  notes,
  nutrition,
  onlineTool,
  opportunities,
  parking,
  passwordManager,
  peerMatching,
  personalFinance,
  personalTracker,
  pets,
  podcast,
  pointOfSale,
  portfolio,
  procurement,
  projectManagement,
  propertyManagement,
  publicServices,
  quiz,
  realEstate,
  recipes,
  rental,
  reportService,
  research,
  restaurant,
  resumeBuilder,
  reviews,
  rideSharing,
  saas,
  school,
  seoTools,
  serviceOrders,
  sharedExpenses,
  shop,
  socialNetwork,
  sports,
  studioClasses,
  survey,
  tenders,
  timeTracking,
  timer,
  todo,
  transport,
  travel,
  vehicles,
  video,
  volunteering,
  weather,
  webmail,
  wedding,
  wellbeing,
];
