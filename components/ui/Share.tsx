import { Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { toast } from '../state/toasts';
import { Button } from './controls';

async function copyLink(link: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(link);
    toast('The link is copied');
  } catch {
    toast('The browser would not copy it. Select the link and copy it by hand.', 'problem');
  }
}

export function Share({ label, link }: { label: string; link: string }): ReactNode {
  return (
    <div className="cluster">
      <input type="text" readOnly aria-label={label} value={link} onFocus={({ target }) => target.select()} />
      <Button icon={Link} onClick={() => void copyLink(link)}>
        Copy
      </Button>
    </div>
  );
}
