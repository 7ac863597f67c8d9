import { computed, effect, signal } from '@preact/signals';
import { model } from './store';

/** Time to notice a remark, and to read it. */
const FLASH_MS = 1200;
const MS_PER_CHARACTER = 70;

/** A remark that goes by itself. */
export const flashed = signal('');
/** Remarks that stay until they are dismissed, such as a decision that was not saved. */
export const warnings = signal<string[]>([]);

let timer: number | undefined;

export function flash(remark: string): void {
  flashed.value = remark;
  clearTimeout(timer);
  timer = setTimeout(() => (flashed.value = ''), FLASH_MS + remark.length * MS_PER_CHARACTER);
}

export function startRemarking(): void {
  const remark = computed(() => model.value.remark);
  effect(() => {
    if (remark.value) flash(remark.value.text);
  });
}
