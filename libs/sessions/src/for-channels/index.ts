// The rules that channels need. Apart from the index, which the stdio server loads as it starts.
export { readsAsApproval } from '../answering/approvals';
export { isAnyoneAway } from '../answering/away';
export { isAlive, thisProcess } from '../delivery/liveness';
