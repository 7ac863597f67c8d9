/** What happens besides the inbox. */
export const SURFACES = ['auto', 'form', 'popup', 'inbox'] as const;
export type Surface = (typeof SURFACES)[number];
