import { IMAGE_TYPES } from './limits';

type ImageType = (typeof IMAGE_TYPES)[number];

/** How each format's first bytes read in hexadecimal. */
const SIGNATURES: Record<ImageType, RegExp> = {
  'image/png': /^89504e47/,
  'image/jpeg': /^ffd8ff/,
  'image/gif': /^47494638/,
  'image/webp': /^52494646.{8}57454250/,
};

/** By its bytes. A browser states the type by the file's name, which may be wrong. */
export function imageTypeOf(bytes: Uint8Array): ImageType | undefined {
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, '0'));
  return IMAGE_TYPES.find((type) => SIGNATURES[type].test(start.join('')));
}
