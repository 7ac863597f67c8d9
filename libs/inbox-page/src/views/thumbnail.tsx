import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface Props {
  label: string;
  /** Called once. An address would not do, as a request for it carries no key. */
  load(): Promise<Blob>;
}

export function Thumbnail({ label, load }: Props): VNode {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    const made = load().then(URL.createObjectURL, () => undefined);
    void made.then(setUrl);
    return () => void made.then((address) => address && URL.revokeObjectURL(address));
  }, []);
  return url ? <img class="thumbnail" src={url} alt={label} /> : <span class="thumbnail" />;
}
