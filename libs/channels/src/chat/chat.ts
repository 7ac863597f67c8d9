import type { ChatRecords } from './records';
import type { ChatService } from './service';

/** A service, with what has been shown there. */
export interface Chat {
  service: ChatService;
  records: ChatRecords;
}
