import { computed, signal } from '@preact/signals';

/** A Date header is cut to the second and takes time to arrive. */
const TOLERANCE_MS = 3000;

let skewMs = 0;

/** The server's time, by which countdowns and ages are stated. */
export const now = signal(Date.now());
/** The same in coarse steps, so that a long queue is not drawn again every second. */
export const roughlyNow = computed(() => Math.ceil(now.value / 20_000) * 20_000);

export function setClock(serverDate: string | null): void {
  const difference = Date.parse(serverDate ?? '') - Date.now();
  skewMs = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
}

export function startClock(): void {
  setInterval(() => (now.value = Date.now() + skewMs), 250);
}
