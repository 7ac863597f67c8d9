export { keepChannel, Lease, SLACK_MANIFEST } from '@askfirst/channels';
export { keepAll, openChannels, relayLease, serveChannels } from './serving';
