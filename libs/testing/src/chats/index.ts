export type { ChatMessage, ChatPerson, ChatService } from './chat';
export * from './slack';
export { SLACK_CHANNEL } from './slack-app';
export type { SlackPerson } from './slack-person';
export * from './telegram';
